package scan

import (
	"strings"
	"testing"
)

// Every change of one byte in a usual key either passes both ways, or is left to Split.
func TestQuickKeysAgreeWithSplit(t *testing.T) {
	for line, quick := range map[string]func(string) bool{"Disallow: /": IsDisallow, "Allow: /a": IsAllow, "User-agent: *": IsUserAgent, "Sitemap: a": IsSitemap} {
		want := Split(line, false).Field
		if !quick(line) || !quick(strings.ToUpper(line)) {
			t.Errorf("%q is missed", line)
		}
		for i := range len(line) {
			for c := range 256 {
				changed := line[:i] + string([]byte{byte(c)}) + line[i+1:]
				if quick(changed) && Split(changed, false).Field != want || quick(changed[:i]) && Split(changed[:i], false).Field != want {
					t.Errorf("%q is taken for %s", changed, want.Name())
				}
			}
		}
	}
}

func FuzzLines(f *testing.F) {
	f.Add("User-agent: *\r\n\rDisallow /a # b\n\x00 key : value" + strings.Repeat(" x", 40))
	f.Fuzz(func(t *testing.T, text string) {
		var joined strings.Builder
		for line := range Lines(text) {
			if line.Offset != joined.Len() || strings.ContainsAny(line.Text, "\r\n") || strings.Trim(line.Break, "\r\n") != "" {
				t.Fatalf("got %+v", line)
			}
			joined.WriteString(line.Text + line.Break)
			r := Split(line.Text, true)
			if !strings.HasPrefix(line.Text[r.KeyAt:], r.Key) || !strings.HasPrefix(line.Text[r.ValueAt:], r.Value) || strings.ContainsAny(r.Key+r.Value, "#\x00") {
				t.Fatalf("%q: got %+v", line.Text, r)
			}
		}
		if joined.String() != text {
			t.Fatalf("got %q back", joined.String())
		}
	})
}
