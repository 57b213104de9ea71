package meta_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"golang.org/x/net/html"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/robots/robots/meta"
)

func read(tb testing.TB, text string) *meta.Page {
	tb.Helper()
	page, err := meta.Read(strings.NewReader(text), "")
	if err != nil {
		tb.Fatal(err)
	}
	return page
}

const sample = `<!doctype html><html><head><title> Чай &amp;
 кофе </title><base href="/ru/"><base href="/other/">
<link rel="Canonical" href=" /ru/чай "><link rel="alternate stylesheet" href="a.css">
<link rel=alternate hreflang=en href=/en/tea><link rel=alternate href=/rss>
<script src="a.js">"<a href=/no>"</script><meta http-equiv=Refresh content="5; URL='/new'">
<meta name=viewport content="width=device-width"><meta name=referrer content=none>
<meta name=Yandex content="noindex">
</head><body><a href="?a=1&amp;b=2">один</a> <a name=top></a>
<a rel="ugc,NoFollow" href=/b></a><iframe src=/c>no</iframe><!-- <a href=/no> -->
<template><a href=/no>no</a></template><svg><title/></svg><noscript><a href=/d rel=sponsored></a></noscript>
<noindex>два<noindex>
</noindex><!-- noindex -->три<!--/noindex--><div DATA-NOSNIPPET=false><div></div>четыре
</div>пять<style>no</style><link rel=canonical href=/no><noindex>`

func TestRead(t *testing.T) {
	source := meta.Source{Agent: "yandex", Line: 7}
	want := meta.Page{
		Title: "Чай & кофе", Base: "/ru/", Canonical: "/ru/чай",
		Refresh: meta.Refresh{URL: "/new", Delay: 5 * time.Second, Line: 5},
		Tags:    []meta.Tag{{Source: source, Content: "noindex", Directives: []meta.Directive{{Name: meta.NoIndex, Source: source}}}},
		Links: []meta.Link{
			{"?a=1&b=2", 8, 0}, {"/b", 9, meta.RelUGC | meta.RelNoFollow}, {"/c", 9, 0}, {"/d", 10, meta.RelSponsored},
		},
		Stylesheets: []string{"a.css"}, Scripts: []string{"a.js"},
		Alternates: []meta.Alternate{{"en", "/en/tea"}},
		NoIndex:    []meta.Span{{11, 12}, {12, 12}, {13, 0}},
		NoSnippet:  []meta.Span{{12, 13}},
		Body:       meta.Opening{Element: "body", Line: 8},
	}
	const wantText = "один false false|два true false|три true false|четыре false true|пять false false|"

	for _, c := range []struct {
		charset, contentType, prefix, newline string
		encoding                              encoding.Encoding
	}{
		{"utf-8", "", "", "\n", encoding.Nop},
		{"utf-8", "text/html; charset=koi8-r", "\uFEFF", "\r\n", encoding.Nop},
		{"utf-8", "", "", "\r", encoding.Nop},
		{"utf-16le", "", "", "\r\n", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)},
		{"windows-1251", "", "<meta charset=cp1251>", "\n", charmap.Windows1251},
		{"koi8-r", "text/html; charset=KOI8-R", "<meta charset=utf-8>", "\n", charmap.KOI8R},
	} {
		encoded, err := c.encoding.NewEncoder().String(c.prefix + strings.ReplaceAll(sample, "\n", c.newline))
		if err != nil {
			t.Fatal(err)
		}
		var text strings.Builder
		got, err := meta.ReadText(iotest.OneByteReader(strings.NewReader(encoded)), c.contentType, func(run meta.Text) {
			fmt.Fprintf(&text, "%s %v %v|", strings.TrimSpace(string(run.Bytes)), run.NoIndex, run.NoSnippet)
		})
		if want.Charset = c.charset; err != nil || !reflect.DeepEqual(*got, want) || text.String() != wantText {
			t.Errorf("%s %q: %v\ngot  %+v\nwant %+v\ntext %s", c.charset, c.newline, err, *got, want, &text)
		}
	}
}

// Chromium reads each of these pages in the same charset.
func TestLateCharset(t *testing.T) {
	filler := "<script>" + strings.Repeat("0;", 5000) + "</script>"
	for head, want := range map[string]string{
		filler + "<meta charset=koi8-r>":                                                                  "koi8-r",
		filler + "<META HTTP-EQUIV=Content-Type CONTENT='text/html; CHARSET=koi8-r'>":                     "koi8-r",
		filler + "<meta charset=utf8x><meta name=description content='charset=gbk'><meta charset=koi8-r>": "koi8-r",
		"<meta charset=koi8-r>" + filler + "<meta charset=utf-8>":                                         "koi8-r",
		"<div><meta charset=koi8-r>":                                                                      "koi8-r",
		filler + "<!-- <meta charset=koi8-r> -->":                                                         "windows-1252",
		filler + "<div><meta charset=koi8-r>":                                                             "windows-1252",
	} {
		page := read(t, head+"<a href=\xde\xc1\xca>")
		if page.Charset != want || (page.Links[0].URL == "чай") != (want == "koi8-r") {
			t.Errorf("%s: %s, %+v", strings.Replace(head, filler, "…", 1), page.Charset, page.Links)
		}
	}
}

func TestWhichTagsSpeakToRobots(t *testing.T) {
	for attributes, want := range map[string]bool{
		"name=google-site-verification content=7Mtupvvt7CUqf": false,
		"name=yandex-verification content=7f3a":               false,
		"name=msapplication-config content=none":              false,
		"name=audience content=all":                           false,
		"name=bottom-bar content=dark":                        false,
		"name=Slurp content=all":                              true,
		"name=GPTBot content=disallow":                        true,
		"name=ExampleBot content=noindx":                      true,
		"name=harvester content='noindex nofollow'":           true,
	} {
		if tags := read(t, "<meta "+attributes+">").Tags; (tags != nil) != want {
			t.Errorf("%s: got %+v", attributes, tags)
		}
	}
}

func TestRefresh(t *testing.T) {
	for content, want := range map[string]string{
		"0;url=/a": "/a", "0.5 , URL = /a?b=c": "/a?b=c", "0; /a?url=b": "/a?url=b", "0 '/a' b": "/a",
		"30": "", "30;": "", "url=/a": "", "soon; url=/a": "",
	} {
		if got := read(t, `<meta http-equiv=refresh content="`+content+`">`).Refresh.URL; got != want {
			t.Errorf("%q: got %q, want %q", content, got, want)
		}
	}
}

// TestPlacesTagsAsAParserDoes compares the one pass with a full parse.
func TestPlacesTagsAsAParserDoes(t *testing.T) {
	const tag = "<meta name=robots content=none>"
	pieces := []string{
		tag, tag, tag, "<html>", "<head>", "</head>", "<body>", "<div>", "</div>", "<img>", "<x-y>", " \n", "text",
		"<title>" + tag + "</title>", "<script>" + tag + "</script>", "<!--" + tag + "-->", "<link>", "<style>a</style>",
		"<template><p>" + tag + "</template>", "<noscript><img></noscript>", "<textarea>" + tag + "</textarea>",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		var text strings.Builder
		for range random.IntN(8) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		// After </head> a parser starts the body at <noscript>; robots that run scripts lose nothing by that.
		if _, after, _ := strings.Cut(text.String(), "</head>"); strings.Contains(after, "<noscript>") {
			continue
		}
		var got, want []bool
		for _, tag := range read(t, text.String()).Tags {
			got = append(got, tag.OutsideHead)
		}
		root, _ := html.Parse(strings.NewReader(text.String()))
		for node := range root.Descendants() {
			if node.Type == html.ElementNode && node.Data == "meta" && node.Parent.Data != "p" {
				want = append(want, node.Parent.Data != "head")
			}
		}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("%q: outside <head>: got %v, want %v", &text, got, want)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat(" ", len(p))), nil }

func TestLimits(t *testing.T) {
	const tag = "<meta name=robots content=none>"
	page, err := meta.Read(io.MultiReader(strings.NewReader(tag), endless{}), "text/html; charset=utf-8")
	if err != nil || !page.Truncated || len(page.Tags) != 1 {
		t.Errorf("an endless page gives %+v, %v", page, err)
	}
	if page = read(t, strings.Repeat(tag, meta.MaxTags+5)); !page.Truncated || len(page.Tags) != meta.MaxTags {
		t.Errorf("kept %d tags", len(page.Tags))
	}
	if page = read(t, strings.Repeat("<meta name=robots content="+strings.Repeat("a,", 4000)+">", 40)); !page.Truncated {
		t.Errorf("kept %d long tags", len(page.Tags))
	}
	if page = read(t, ""); page.Truncated || page.Tags != nil {
		t.Errorf("an empty page gives %+v", page)
	}
}

func TestReadErrorIsReturned(t *testing.T) {
	for _, length := range []int{10, 5000} {
		r := io.MultiReader(strings.NewReader(strings.Repeat(" ", length)), iotest.ErrReader(io.ErrUnexpectedEOF))
		if _, err := meta.Read(r, ""); !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("cut after %d bytes: got %v", length, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Add("\uFEFF<meta name=robot content='no index; unavailable_after: 1'>")
	f.Fuzz(func(t *testing.T, text string) {
		slow, err := meta.ReadText(iotest.OneByteReader(strings.NewReader(text)), "", func(meta.Text) {})
		if page := read(t, text); err != nil || !reflect.DeepEqual(page, slow) {
			t.Errorf("got %+v at once and %+v, %v a byte at a time", page, slow, err)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for _, cards := range []int{5, 500} {
		text := sample + strings.Repeat(`<div class="card wide"><a class="name" href="/ru/tea/17?from=list">Чай</a>
<p>Крупнолистовой чёрный чай, <span class="price">100 г</span></p></div>`, cards)
		b.Run(fmt.Sprint(len(text)>>10, "KiB"), func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := meta.ReadText(strings.NewReader(text), "text/html; charset=utf-8", func(meta.Text) {}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
