package ascii

import "testing"

func TestSpellings(t *testing.T) {
	for got, want := range map[string]string{
		Escape("/я b*$%2F"):              "/%D1%8F%20b*$%2F",
		Unescape("/%d1%8F%20%2F%"):       "/я%20%2F%",
		URL("https://пример.рф:8/я?a=b"): "https://xn--e1afmkfd.xn--p1ai:8/%D1%8F?a=b",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
