package sitemap_test

import (
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/robots/robots/sitemap"
)

func collect(entries iter.Seq2[sitemap.Entry, error]) (urls []string, errs []error) {
	for entry, err := range entries {
		if err != nil {
			errs = append(errs, err)
		} else {
			urls = append(urls, entry.URL)
		}
	}
	return urls, errs
}

func read(text string) ([]string, []error) { return collect(sitemap.Read(strings.NewReader(text))) }

func zipped(text string) string {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, _ = io.WriteString(w, text)
	w.Close()
	return out.String()
}

func urlset(locs ...string) string {
	return "<urlset>\n<url><loc>" + strings.Join(locs, "</loc></url>\n<url><loc>") + "</loc></url>\n</urlset>"
}

const sample = `<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet href="a>b.xsl"?><!-- <url><loc>https://no/</loc></url> -->
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:image="i">
<url><image:image><image:loc>https://no/</image:loc></image:image><xhtml:link title="a>b" href="https://no/"/>
  <loc>
    https://a/&#x447;&#1072;й?a=1&amp;b=2
  </loc><lastmod>2030-01-02</lastmod></url>
<url><loc><![CDATA[https://a/?c=>&d]]></loc></url >
</urlset>`

func TestFormats(t *testing.T) {
	want := []string{"https://a/чай?a=1&b=2", "https://a/?c=>&d"}
	text := want[0] + "\n\n " + want[1]
	escaped := []any{"https://a/чай?a=1&amp;b=2", "https://a/?c=&gt;&amp;d"}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.Replace(sample, "UTF-8", "UTF-16", 1))
	cp1251, _ := charmap.Windows1251.NewEncoder().String(strings.Replace(sample, "UTF-8", "windows-1251", 1))
	for name, file := range map[string]string{
		"xml": sample, "bom": "\uFEFF\r\n" + sample, "gzip": zipped(sample), "utf-16": utf16, "windows-1251": cp1251,
		"text": text, "crlf": "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"), "cr": strings.ReplaceAll(text, "\n", "\r"),
		"text gzip": zipped(text),
		"prefix":    fmt.Sprintf("<s:urlset><s:url><s:loc>%s</s:loc></s:url><s:url><s:loc>%s</s:loc></s:url></s:urlset>", escaped...),
		"rss": fmt.Sprintf("<rss><channel><link>https://no/</link><item/><item><link>%s</link></item>"+
			"<item><description>"+strings.Repeat("a", 100_000)+"</description><link>%s</link></item></channel></rss>", escaped...),
		"atom": fmt.Sprintf(`<feed><link href="https://no/"/><entry><link rel="edit" href="https://no/"/><link href="%s"/></entry>`+
			`<entry><link href='%s' rel="alternate"/></entry></feed>`, escaped...),
	} {
		got, errs := collect(sitemap.Read(iotest.OneByteReader(strings.NewReader(file))))
		if !slices.Equal(got, want) || errs != nil {
			t.Errorf("%s: got %q, %v", name, got, errs)
		}
	}
}

func TestEntry(t *testing.T) {
	for file, want := range map[string]sitemap.Entry{
		sample:           {URL: "https://a/чай?a=1&b=2", LastMod: "2030-01-02", Line: 5},
		"\nhttps://a/\n": {URL: "https://a/", Line: 2},
		index("a"):       {URL: "https://a", Index: true, Line: 1},
	} {
		next, stop := iter.Pull2(sitemap.Read(strings.NewReader(file)))
		if got, err, _ := next(); got != want || err != nil {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
		stop()
	}
}

func TestFaults(t *testing.T) {
	one := urlset("https://a/")
	for _, c := range []struct {
		file    string
		urls    int
		err     error
		message string
	}{
		{"", 0, sitemap.ErrNotSitemap, "empty"},
		{"Not found", 0, sitemap.ErrNotSitemap, "neither XML nor an address"},
		{"<!DOCTYPE html><html><p>", 0, sitemap.ErrNotSitemap, "HTML page"},
		{"<?xml version='1.0'?>", 0, sitemap.ErrNotSitemap, "no root"},
		{"<Error>", 0, sitemap.ErrNotSitemap, "<Error>"},
		{"<?xml encoding='x'?><urlset/>", 0, sitemap.ErrSyntax, "unknown encoding"},
		{strings.TrimSuffix(one, "</urlset>"), 1, sitemap.ErrSyntax, "line 3: malformed XML: the file ends inside <urlset>"},
		{"<urlset><url><loc>https://a/</url>", 0, sitemap.ErrSyntax, `"<loc>" is closed by "</url>"`},
		{"<urlset><sitemap><loc>https://a/</loc></sitemap></urlset>", 0, sitemap.ErrSyntax, "where <url> belongs"},
		{one + one, 1, sitemap.ErrSyntax, "follows the end"},
		{"<urlset>" + strings.Repeat("<a>", 100), 0, sitemap.ErrSyntax, "nested"},
		{urlset(strings.Repeat("a", 100_000)), 0, sitemap.ErrSyntax, "64 KiB"},
		{"<urlset><!--" + strings.Repeat(">", 5<<20), 0, sitemap.ErrSyntax, "4 MiB"},
		{urlset("https://a/?a&copy=1", "https://a/?a&b"), 2, sitemap.ErrAmpersand, "line 2"},
		{urlset("/a", "https://a/"), 1, sitemap.ErrBadURL, `line 2: "/a" is not`},
		{urlset("file:///a"), 0, sitemap.ErrBadURL, ""},
		{strings.Repeat("http://a\n", sitemap.MaxEntries+2), sitemap.MaxEntries + 2, sitemap.ErrTooMany, "line 50001"},
		{zipped(one) + strings.Repeat(zipped(strings.Repeat(" ", 1<<20)+"<!---->"), 60), 1, sitemap.ErrTooLarge, ""},
		{zipped(one)[:len(zipped(one))-4], 1, io.ErrUnexpectedEOF, ""},
		{"\x1f\x8b not gzip at all", 0, gzip.ErrHeader, ""},
	} {
		urls, errs := read(c.file)
		if len(urls) != c.urls || len(errs) != 1 || !errors.Is(errs[0], c.err) || !strings.Contains(errs[0].Error(), c.message) {
			t.Errorf("%.50q: got %d URLs and %v; want %d and %v with %q", c.file, len(urls), errs, c.urls, c.err, c.message)
		}
	}
}

func TestEntitiesAreNotExpanded(t *testing.T) {
	urls, _ := read(`<!DOCTYPE urlset [<!ENTITY a "aaaa"><!ENTITY b SYSTEM "b.txt">]>` + urlset("https://a/&a;&b;"))
	if !slices.Equal(urls, []string{"https://a/&a;&b;"}) {
		t.Errorf("got %q", urls)
	}
}

// slowRead is the obvious reader of a <urlset>.
func slowRead(text string) (urls []string, err error) {
	var set struct {
		URLs []string `xml:"url>loc"`
	}
	err = xml.Unmarshal([]byte(text), &set)
	for _, url := range set.URLs {
		urls = append(urls, strings.TrimSpace(url))
	}
	return urls, err
}

func TestAgreesWithEncodingXML(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	some := func(pieces ...string) string {
		var text strings.Builder
		for range random.IntN(4) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		return text.String()
	}
	noise := []string{"\n ", "<!-- > <url> -->", "<?a > ?>", `<e a = '">' b="'/>"/>`, "<e><loc>no</loc></e>", "<![CDATA[<url>]]>"}
	for range 1000 {
		text := "<urlset>"
		for range random.IntN(4) {
			loc := some("я", "&amp;", "&lt;", "&#65;", "&#x1F600;", "<![CDATA[&amp;]>]]>", "<!-- -->", ">", " ")
			text += some(noise...) + "<url>" + some(noise...) + "<loc >https://a/" + loc + "</loc>" + some(noise...) + "</url>"
		}
		text += "</urlset>"
		want, err := slowRead(text)
		if got, errs := read(text); err != nil || errs != nil || !slices.Equal(got, want) {
			t.Fatalf("%s\ngot %q, %v; want %q, %v", text, got, errs, want, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{sample, zipped(sample), index("a"), "https://a/\n", `<feed><entry><link href="http://a"/></entry></feed>`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		urls, errs := read(text)
		slow, slowErrs := collect(sitemap.Read(iotest.OneByteReader(strings.NewReader(text))))
		if !slices.Equal(urls, slow) || len(errs) != len(slowErrs) {
			t.Errorf("got %q, %v at once and %q, %v a byte at a time", urls, errs, slow, slowErrs)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	const entry = "<url>\n <loc>https://example.com/catalog/tea/17?a=1&amp;b=2</loc>\n <lastmod>2030-01-02</lastmod>\n" +
		" <changefreq>weekly</changefreq>\n <priority>0.8</priority>\n</url>\n"
	for _, count := range []int{10, sitemap.MaxEntries} {
		text := "<urlset>" + strings.Repeat(entry, count) + "</urlset>"
		for _, reader := range []struct {
			name string
			read func() []string
		}{
			{"sitemap", func() []string { urls, _ := read(text); return urls }},
			{"encoding-xml", func() []string { urls, _ := slowRead(text); return urls }},
		} {
			b.Run(fmt.Sprint(count, "/", reader.name), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					if len(reader.read()) != count {
						b.Fatal("entries were lost")
					}
				}
			})
		}
	}
}
