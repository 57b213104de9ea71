package meta_test

import (
	"fmt"
	"log"
	"net/http"
	"strings"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/meta"
)

func Example() {
	page, err := meta.Read(strings.NewReader(`<meta name="robots" content="index, noindex">`), "text/html")
	if err != nil {
		log.Fatal(err)
	}
	for _, name := range []string{"Googlebot", "YandexBot"} {
		index := meta.For(agents.Named(name), page.Tags).Index
		fmt.Println(name, index.Allowed, "by", index.By, "on line", index.By.Line)
	}
	// Output:
	// Googlebot false by noindex on line 1
	// YandexBot true by index on line 1
}

func ExampleHeader() {
	header := http.Header{"X-Robots-Tag": {"nofollow", "googlebot: unavailable_after: 25 Jun 2010 15:00:00 PST"}}
	fmt.Println(meta.For(agents.Named("Googlebot"), meta.Header(header)).Directives)
	// Output: [nofollow unavailable_after:2010-06-25T23:00:00Z]
}

func ExampleReadText() {
	body := `<p>Tea<noindex><a href="/ad" rel="sponsored">Buy now</a></noindex>`
	page, err := meta.ReadText(strings.NewReader(body), "", func(text meta.Text) {
		fmt.Printf("%s, hidden from Yandex: %v\n", text.Bytes, text.NoIndex)
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(page.Links[0].URL, "may be followed:", page.Links[0].Rel == 0)
	// Output:
	// Tea, hidden from Yandex: false
	// Buy now, hidden from Yandex: true
	// /ad may be followed: false
}
