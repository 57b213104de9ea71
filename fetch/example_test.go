package fetch_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"time"

	"github.com/robots/robots"
	"github.com/robots/robots/fetch"
)

func exampleSite() *httptest.Server {
	site := http.NewServeMux()
	site.Handle("/offer", http.RedirectHandler("/cart/add", http.StatusFound))
	site.HandleFunc("/robots.txt", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "User-agent: ExampleBot\nDisallow: /cart/\nCrawl-delay: 30\n")
	})
	return httptest.NewServer(site)
}

func ExampleHTTPClient() {
	site := exampleSite()
	defer site.Close()

	client := fetch.HTTPClient("ExampleBot/1.0")
	resp, err := client.Get(site.URL + "/offer") // redirects to /cart/add
	if refusal, ok := errors.AsType[*fetch.Refusal](err); ok {
		fmt.Println(refusal)
	} else if err == nil {
		resp.Body.Close()
	}
	// Output: disallowed by robots.txt: line 2: "Disallow: /cart/"
}

func ExampleClient_Check() {
	site := exampleSite()
	defer site.Close()

	ctx, url := context.Background(), site.URL+"/shop"
	client := fetch.New(fetch.Options{UserAgent: "ExampleBot/1.0"})
	decision, err := client.Check(ctx, url)
	if err != nil {
		log.Panic(err)
	}
	if decision.Action == fetch.Allow && client.Wait(ctx, url) == nil {
		fmt.Println("fetch it now; the next turn is in", time.Until(client.ReadyAt(url)).Round(10*time.Second))
	}
	// Output: fetch it now; the next turn is in 30s
}

func ExampleResponse_Access() {
	response := fetch.Response{Status: http.StatusServiceUnavailable}
	fmt.Println("Google:", response.Access(robots.Google))
	fmt.Println("Yandex:", response.Access(robots.Yandex))
	// Output:
	// Google: the whole site is closed for now
	// Yandex: the whole site is open
}

func ExampleRobotsURL() {
	fmt.Println(fetch.RobotsURL("https://пример.рф:443/каталог?page=2"))
	// Output: https://xn--e1afmkfd.xn--p1ai/robots.txt <nil>
}
