// Package traffic makes up the access log of a busy shop, for tests and benchmarks.
package traffic

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"
)

// RobotsTxt is the shop's robots.txt.
const RobotsTxt = `User-agent: *
Crawl-delay: 5
Disallow: /admin/
Disallow: /cart
Disallow: /account/
Allow: /account/help
Disallow: /search
Disallow: /*?sort=
Disallow: /*&sort=
Disallow: /*sessionid=
Disallow: /*.pdf$
Disallow: /%D0%BA%D0%BE%D1%80%D0%B7%D0%B8%D0%BD%D0%B0/

User-agent: Yandex
Disallow: /admin/
Disallow: /cart
Disallow: /search

User-agent: GPTBot
User-agent: CCBot
User-agent: Bytespider
Disallow: /
`

// A Mix says who visits.
type Mix int

// The mixes.
const (
	// Realistic has browsers of many versions make six requests in ten, and a long tail of addresses, robots and URLs.
	Realistic Mix = iota
	// Distinct gives every line an address, a URL and a robot's header of its own.
	Distinct
)

var robotHeaders = []string{
	"Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)",
	"Mozilla/5.0 (compatible; YandexBot/3.0; +http://yandex.com/bots)",
	"Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm) Chrome/116.0.1938.76 Safari/537.36",
	"Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; GPTBot/1.2; +https://openai.com/gptbot)",
	"Mozilla/5.0 (compatible; AhrefsBot/7.0; +http://ahrefs.com/robot/)",
	"Mozilla/5.0 (compatible; SemrushBot/7~bl; +http://www.semrush.com/bot.html)",
	"Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko); compatible; ChatGPT-User/1.0; +https://openai.com/bot",
	"Mozilla/5.0 (compatible; MJ12bot/v1.4.8; http://mj12bot.com/)",
	"Googlebot-Image/1.0", "CCBot/2.0 (https://commoncrawl.org/faq/)", "python-requests/2.32.3", "curl/8.5.0", "-",
}

var browserHeaders = []string{
	"Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/%d.0.%d.0 Safari/537.36",
	"Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/%d.0.0.0 YaBrowser/24.%d Mobile Safari/537.36",
	"Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) GSA/%d.0.%d Mobile/15E148 Safari/604.1",
	"Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/%d.%d",
}

// A path is as common as it is early in this list.
var paths = []string{
	"/catalog/item-%d.html", "/images/products/%d.webp", "/catalog/item-%d.html?utm_source=mail", "/blog/2026/post-%d/",
	"/%%D0%%BA%%D0%%B0%%D1%%82%%D0%%B0%%D0%%BB%%D0%%BE%%D0%%B3/%d", "/static/app.%x.js", "/catalog/?page=%d", "/catalog/?page=%d&sort=price",
	"/search?q=%x", "/cart?add=%d", "/manuals/%d.pdf", "/admin/users/%d",
}

// Write writes lines in the combined format, which cover about a month. The same arguments give the same log.
func Write(w io.Writer, lines int, mix Mix) error {
	random := rand.New(rand.NewPCG(1, 2))
	skewed := func(n int) int { f := random.Float64(); return int(float64(n) * f * f * f) }
	out := bufio.NewWriterSize(w, 1<<20)
	start := time.Date(2026, time.March, 1, 0, 0, 0, 0, time.FixedZone("", 3*60*60))
	for i := range lines {
		client, item, referer := skewed(lines/10+1), skewed(lines/10+1), "-"
		var agent string
		switch share := random.IntN(100); {
		case mix == Distinct && share < 50:
			client, item, agent = i, i, fmt.Sprintf("Mozilla/5.0 (compatible; Stray%xBot/1.0)", i)
		case mix == Distinct:
			client, item, agent = i, i, fmt.Sprintf("%s build %d", robotHeaders[skewed(len(robotHeaders)-1)], i)
		case share < 38:
			robot := skewed(len(robotHeaders))
			client, agent = robot<<16|skewed(500), robotHeaders[robot]
		case share < 40:
			agent = fmt.Sprintf("Mozilla/5.0 (compatible; Stray%dBot/1.0)", skewed(500))
		default:
			agent = fmt.Sprintf(browserHeaders[client%len(browserHeaders)], 110+client%31, client%97)
			if share < 90 {
				referer = fmt.Sprintf("https://shop.example/catalog/item-%d.html", skewed(1000))
			}
		}
		path := fmt.Sprintf(paths[skewed(len(paths))], item)
		status := [...]int{200, 200, 304, 301, 404, 500}[skewed(6)]
		if !strings.Contains(agent, "Gecko) ") && random.IntN(200) == 0 {
			path, status = "/robots.txt", 200
		}
		// A slow response is logged after later ones.
		when := start.Add(30*24*time.Hour/time.Duration(lines)*time.Duration(i) - time.Duration(skewed(3))*time.Second)
		address := uint32(client) * 2654435761
		fmt.Fprintf(out, "%d.%d.%d.%d - - [%s] \"GET %s HTTP/1.1\" %d %d \"%s\" \"%s\"\n",
			byte(address>>24), byte(address>>16), byte(address>>8), byte(address),
			when.Format("02/Jan/2006:15:04:05 -0700"), path, status, random.IntN(90_000), referer, agent)
	}
	return out.Flush()
}
