//go:build linux

package bench

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/robots/robots/internal/traffic"
)

// BenchmarkSitemap times robots check on the most URLs that a sitemap may hold, for its five usual robots.
func BenchmarkSitemap(b *testing.B) {
	const urls = 50_000
	var plain, packed bytes.Buffer
	plain.WriteString(`<?xml version="1.0" encoding="UTF-8"?>` + "\n" + `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">` + "\n")
	for i := range urls {
		section := []string{"catalog/tea", "каталог/чай", "%D1%87%D0%B0%D0%B9", "blog/2030", "cart"}[i%5]
		fmt.Fprintf(&plain, "<url>\n  <loc>https://shop.example/%s/item-%d.html?from=map&amp;page=%d</loc>\n"+
			"  <lastmod>2030-01-%02d</lastmod>\n  <changefreq>weekly</changefreq>\n  <priority>0.8</priority>\n</url>\n", section, i, i%7, 1+i%28)
	}
	plain.WriteString("</urlset>\n")
	program, dir, packer := buildRobots(b), b.TempDir(), gzip.NewWriter(&packed)
	write := func(name string, content []byte) error { return os.WriteFile(filepath.Join(dir, name), content, 0o600) }
	_, err := packer.Write(plain.Bytes())
	if err = cmp.Or(err, packer.Close(), write("sitemap.xml", plain.Bytes()), write("sitemap.xml.gz", packed.Bytes()),
		write("robots.txt", []byte(traffic.RobotsTxt))); err != nil {
		b.Fatal(err)
	}

	for _, c := range []struct{ file, format string }{{"sitemap.xml", "text"}, {"sitemap.xml", "json"}, {"sitemap.xml.gz", "text"}} {
		b.Run(c.file+"/"+c.format, func(b *testing.B) {
			var cpu time.Duration
			for b.Loop() {
				one := spend(b, dir, program, "check", "--file", "robots.txt", "--format", c.format, "--urls", c.file)
				if cpu += one.cpu; bytes.Count(one.output, []byte("\n")) < urls {
					b.Fatal("URLs were lost")
				}
			}
			b.ReportMetric(cpu.Seconds()/float64(b.N), "cpu-s/op")
		})
	}
}
