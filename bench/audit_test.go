//go:build linux

package bench

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/robots/robots/internal/servertest"
)

// BenchmarkAudit audits a loopback shop and writes its report: beside wget at 10,000
// pages, and alone at 100,000, once sound and once with two faults on every page.
func BenchmarkAudit(b *testing.B) {
	program := buildRobots(b)
	b.Run("10000", func(b *testing.B) {
		wget, site := servertest.Program(b, "wget"), startShop(b, 10_000, "")
		timeAudit(b, program, site)
		theirs := site.walk(b, b.TempDir(), wget, "--no-config", "--no-proxy", "--no-verbose", "--output-file=-", "--spider", "-r", "--level=inf")
		b.ReportMetric(theirs.wall.Seconds(), "wget-s")
		b.ReportMetric(theirs.wall.Seconds()*float64(b.N)/b.Elapsed().Seconds(), "x-wget")
	})
	b.Run("100000", func(b *testing.B) { timeAudit(b, program, startShop(b, 100_000, "")) })
	b.Run("100000-faulty", func(b *testing.B) {
		timeAudit(b, program, startShop(b, 100_000, `<meta name="robots" content="noindex, nofolow">`))
	})
}

func timeAudit(b *testing.B, program string, site *shop) {
	var one spending
	dir, megabytes := b.TempDir(), 0.0
	for b.Loop() {
		one = site.walk(b, dir, program, "audit", "--html", "report.html")
		megabytes = max(megabytes, one.megabytes)
	}
	report, err := os.Stat(filepath.Join(dir, "report.html"))
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(len(site.seen)*b.N)/b.Elapsed().Seconds(), "pages/s")
	b.ReportMetric(one.cpu.Seconds(), "cpu-s")
	b.ReportMetric(megabytes, "peak-MB")
	b.ReportMetric(float64(report.Size())/1e6, "report-MB")
}

// A shop serves pages of about 20 KB with 60 links, all listed in its sitemaps.
type shop struct {
	url, head string
	seen      []atomic.Bool
}

const perSitemap = 10_000

var shopText = strings.Repeat(`<div class="row"><p>Чёрный чай из Ассама, 250 г. <b>1 200 ₽</b></p><p>Loose tea, packed on the day that you order it.</p></div>`+"\n", 110)

func startShop(b *testing.B, pages int, head string) *shop {
	s := &shop{head: head, seen: make([]atomic.Bool, pages)}
	server := httptest.NewUnstartedServer(s)
	s.url = "http://" + server.Listener.Addr().String()
	server.Start()
	b.Cleanup(server.Close)
	return s
}

// walk runs a crawler, which must get every page.
func (s *shop) walk(b *testing.B, dir, program string, args ...string) spending {
	spent := spend(b, dir, program, append(args, s.url+"/")...)
	for n := range s.seen {
		if !s.seen[n].Swap(false) {
			b.Fatalf("%s missed %s", program, shopPath(n))
		}
	}
	return spent
}

func shopPath(n int) string {
	if n == 0 {
		return "/"
	}
	return "/catalog/" + strconv.Itoa(n%40) + "/tea-" + strconv.Itoa(n) + ".html"
}

func (s *shop) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	_, number, _ := strings.Cut(strings.TrimSuffix(r.URL.Path, filepath.Ext(r.URL.Path)), "-")
	n, _ := strconv.Atoi(number)
	var body []byte
	switch {
	case r.URL.Path == "/robots.txt":
		body = []byte("User-agent: *\nDisallow: /cart/\nDisallow: /*?sort=\n\n")
		for first := 0; first < len(s.seen); first += perSitemap {
			body = fmt.Appendf(body, "Sitemap: %s/sitemap-%d.xml\n", s.url, first)
		}
	case strings.HasPrefix(r.URL.Path, "/sitemap-"):
		body = []byte("<urlset>\n")
		for i := range perSitemap {
			body = fmt.Appendf(body, "<url><loc>%s%s</loc></url>\n", s.url, shopPath(n+i))
		}
		body = append(body, "</urlset>\n"...)
	case n < len(s.seen) && r.URL.Path == shopPath(n):
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		body = s.page(n)
		s.seen[n].Store(true)
	default:
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	_, _ = w.Write(body)
}

// page links to a menu of 40, to 10 pages further down, and to 10 others.
func (s *shop) page(n int) []byte {
	page := fmt.Appendf(make([]byte, 0, 24<<10), "<!doctype html><html><head><title>Чай %d</title>%s</head><body><h1>Чай %[1]d</h1>", n, s.head)
	for i := range 60 {
		target := i
		if i >= 50 {
			target = n*31 + i*977
		} else if i >= 40 {
			target = n*10 + i - 39
		}
		page = append(page, `<a href="`+shopPath(target%len(s.seen))+`">Tea</a>`+"\n"...)
	}
	return append(append(page, shopText...), "<footer>+7 495 000-11-22, hello@shop.example</footer></body></html>"...)
}
