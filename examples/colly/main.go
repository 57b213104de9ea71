// Command colly shows colly obeying robots.txt through package fetch. It crawls
// sites of its own, first with colly's check and then with the transport, and
// counts the requests that should not have come.
package main

import (
	"fmt"
	"os"
	"text/tabwriter"

	"github.com/gocolly/colly/v2"

	"github.com/robots/robots/fetch"
)

const userAgent = "Mozilla/5.0 (compatible; ExampleBot/1.0; +https://example.com/bot)"

// withTransport is all that a crawler needs. Leave colly's own check off, as it is by default.
func withTransport() *colly.Collector {
	c := colly.NewCollector(colly.UserAgent(userAgent), colly.Async())
	c.WithTransport(fetch.New(fetch.Options{UserAgent: userAgent}).Transport())
	return c
}

func withOwnCheck() *colly.Collector {
	c := colly.NewCollector(colly.UserAgent(userAgent), colly.Async())
	c.IgnoreRobotsTxt = false
	return c
}

func main() {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	defer table.Flush()
	fmt.Fprintln(table, "Requests too many\tcolly's check\tfetch")
	for _, t := range trials {
		fmt.Fprintf(table, "%s\t%d\t%d\n", t.name, t.run(withOwnCheck()).unwanted, t.run(withTransport()).unwanted)
	}
}
