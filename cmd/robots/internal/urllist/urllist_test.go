package urllist

import (
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

func readAll(text string) string {
	var got []string
	for url, err := range Read(iotest.HalfReader(strings.NewReader(text))) {
		if err != nil {
			url = "error: " + err.Error()
		}
		got = append(got, url)
	}
	return strings.Join(got, " | ")
}

func TestListsAsUsersSaveThem(t *testing.T) {
	const want = "https://a.ru/я?x=1,2 | /b;c"
	for _, text := range []string{
		"https://a.ru/я?x=1,2\n/b;c",
		"# pages\n\n  https://a.ru/я?x=1,2  \n\n/b;c\n",
		"URL\nhttps://a.ru/я?x=1,2\n/b;c\n",
		"\"https://a.ru/я?x=1,2\"\n\"/b;c\"\n",
		"Internal - All\nAddress,Status\n\"https://a.ru/я?x=1,2\",200\n,\n/b;c,404\n",
		"Код;Адрес страницы\n200;https://a.ru/я?x=1,2\n404;\"/b;c\"\n",
		"Source\tURL\n/from\thttps://a.ru/я?x=1,2\nSource\tURL\n/from\t/b;c\n",
		"https://a.ru/я?x=1,2\t200\n/b;c\t404\n",
	} {
		crlf := strings.ReplaceAll(text, "\n", "\r\n")
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
		for _, saved := range []string{text, "\uFEFF" + crlf, wide, strings.ReplaceAll(text, "\n", "\r")} {
			if got := readAll(saved); got != want {
				t.Errorf("%q: got %s", saved, got)
			}
		}
	}
}

func TestWhatIsNoURLIsNamedAndTheRestIsRead(t *testing.T) {
	for text, want := range map[string][]string{
		"/a\npage.html\nexample.com/b\n":               {`/a | error: line 2: "page.html" is not a URL`, "| example.com/b"},
		"/\xea\xee\n/b\n":                              {"line 1", "not in UTF-8", "| /b"},
		"/" + strings.Repeat("a", 200_000) + "\n/b\n":  {"longer than 32 KiB | /b"},
		"/a,200\n/b,404\n":                             {"add a header line"},
		"PK\x03\x04":                                   {"save it as CSV"},
		"url,title\n/a,say \"hi\"\nnone,x\n/b,title\n": {"/a | error: line 3", "| /b"},
	} {
		got := readAll(text)
		for _, part := range want {
			if !strings.Contains(got, part) {
				t.Errorf("%.40q: got %.300s, want %s in it", text, got, part)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Title\nurl;status\n\"/a;b\";200\r\nexample.com/c\n")
	f.Add("<urlset><url><loc>https://a.ru/</loc></url></urlset>")
	f.Fuzz(func(t *testing.T, text string) {
		for url, err := range Read(strings.NewReader(text)) {
			if err == nil && Check(url) != nil {
				t.Fatalf("%q passed as a URL", url)
			}
		}
	})
}
