package robots_test

import (
	"fmt"

	"github.com/robots/robots"
)

func Example() {
	policy := robots.Parse("User-agent: *\nDisallow: /корзина\n").For("ExampleBot/1.0")

	fmt.Println(policy.Allowed("https://example.com/catalog?page=2"))
	fmt.Println(policy.Allowed("/%D0%BA%D0%BE%D1%80%D0%B7%D0%B8%D0%BD%D0%B0/1"))
	// Output:
	// true
	// false
}

func ExamplePolicy_Explain() {
	const text = `User-agent: *
Allow: /ru/
Disallow: /*.html$`
	verdict := robots.Parse(text).For("ExampleBot").Explain("/ru/a.html")

	fmt.Println(verdict.Allowed, "by line", verdict.Rule.Line, verdict.Rule, "in the group of", verdict.Group.Value)
	// Output: false by line 3 Disallow: /*.html$ in the group of *
}

func ExampleDialect_Parse() {
	const text = `User-agent: *
Allow: /page
Disallow: /*.htm`
	for _, dialect := range robots.Dialects() {
		fmt.Println(dialect, dialect.Parse(text).For("ExampleBot").Allowed("/page.htm"))
	}
	// Output:
	// rfc9309 false
	// google false
	// yandex true
	// first-match true
	// draft1996 true
}

func ExampleFile_For() {
	file := robots.Google.Parse("User-agent: Googlebot\nDisallow: /photos/\n")

	fmt.Println(file.For("Googlebot-Image").Allowed("/photos/a.png"))
	fmt.Println(file.For("Googlebot-Image", "Googlebot").Allowed("/photos/a.png"))
	// Output:
	// true
	// false
}

func ExamplePolicy_CrawlDelay() {
	fmt.Println(robots.Parse("User-agent: *\nCrawl-delay: 2.5\n").For("ExampleBot").CrawlDelay())
	// Output: 2.5s true
}

func ExampleCleanParams_Clean() {
	params := robots.Yandex.Parse("Clean-param: ref&sid /books/\n").CleanParams()

	fmt.Println(params.Clean("https://example.com/books/get?ref=mail&id=12"))
	// Output: https://example.com/books/get?id=12
}
