// Command crawler fetches the URLs on its standard input, obeying robots.txt.
// Processes that are given the same Redis share its files and each host's pace.
package main

import (
	"bufio"
	"errors"
	"flag"
	"log"
	"net/http"
	"os"

	"github.com/redis/go-redis/v9"

	"github.com/robots/robots/fetch"
	"github.com/robots/robots/fetch/redisstore"
)

func main() {
	address := flag.String("redis", "", "share files and pace through the Redis at `HOST:PORT`")
	flag.Parse()
	log.SetFlags(log.Ltime)

	options := fetch.Options{UserAgent: "ExampleBot/1.0 (+https://example.com/bot)"}
	if *address != "" {
		store := redisstore.New(redis.NewClient(&redis.Options{Addr: *address}), redisstore.Options{})
		defer store.Close()
		options.Store = store
	}
	client := &http.Client{Transport: fetch.New(options).Transport()}

	for urls := bufio.NewScanner(os.Stdin); urls.Scan(); {
		log.Println(urls.Text(), visit(client, urls.Text()))
	}
}

// visit tells what came of a request.
func visit(client *http.Client, url string) string {
	resp, err := client.Get(url)
	if refusal, ok := errors.AsType[*fetch.Refusal](err); ok {
		return refusal.Error() // a real crawler queues the URL again for refusal.RetryAt, if that is set
	} else if err != nil {
		return err.Error()
	}
	defer resp.Body.Close()
	return resp.Status
}
