package redisstore_test

import (
	"net/http"

	"github.com/redis/go-redis/v9"

	"github.com/robots/robots/fetch"
	"github.com/robots/robots/fetch/redisstore"
)

func Example() {
	server := redis.NewClient(&redis.Options{Addr: "localhost:6379"}) // or redis.NewClusterClient
	defer server.Close()
	store := redisstore.New(server, redisstore.Options{})
	defer store.Close()

	polite := fetch.New(fetch.Options{UserAgent: "ExampleBot/1.0", Store: store})
	client := &http.Client{Transport: polite.Transport()}
	if resp, err := client.Get("https://example.com/"); err == nil {
		resp.Body.Close()
	}
}
