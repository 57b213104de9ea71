package meta

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/net/html/charset"
)

// decode returns a page in UTF-8, and the name of the charset that it came in.
func decode(r io.Reader, contentType string) (decoded io.Reader, name string, err error) {
	const prescan = 1024
	var start bytes.Buffer
	start.Grow(prescan + bytes.MinRead)
	if _, err := start.ReadFrom(io.LimitReader(r, prescan)); err != nil {
		return nil, "", err
	}
	encoding, name, certain := charset.DetermineEncoding(start.Bytes(), contentType)
	if !certain {
		tag, err := declaration(io.MultiReader(bytes.NewReader(start.Bytes()), io.TeeReader(r, &start)))
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, "", err
		}
		if tag != nil {
			encoding, name, _ = charset.DetermineEncoding(tag, "")
		}
	}
	if decoded = io.MultiReader(&start, r); name != "utf-8" {
		decoded = encoding.NewDecoder().Reader(decoded)
	}
	return decoded, name, nil
}

// declaration returns the first <meta> in the head that names a charset. Authors must put
// it in the first 1,024 bytes, but browsers look further (HTML, "change the encoding").
func declaration(r io.Reader) ([]byte, error) {
	for tokens := html.NewTokenizer(r); ; {
		switch tokens.Next() {
		case html.ErrorToken:
			return nil, tokens.Err()
		case html.StartTagToken, html.SelfClosingTagToken:
			tag := tokens.Token()
			if !mayPrecedeBody(tag.DataAtom) {
				return nil, nil
			}
			if tag.DataAtom == atom.Meta && slices.ContainsFunc(tag.Attr, namesCharset) {
				return []byte(tag.String()), nil
			}
		}
	}
}

func namesCharset(a html.Attribute) bool {
	_, label, _ := strings.Cut(strings.ToLower(a.Key+"="+a.Val), "charset=")
	known, _ := charset.Lookup(strings.Trim(label, `"';`+space))
	return known != nil && (a.Key == "charset" || a.Key == "content" && strings.HasPrefix(strings.ToLower(a.Val), "text/html"))
}
