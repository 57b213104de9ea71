package term

import "testing"

func TestTextStaysText(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Safe("я\x1b[2J\u202e\n\xff\u009b"), `я\x1b[2J\u202e\n\xff\u009b`},
		{Readable("/%D1%8F%20%2F?a=%E2%80%AE%"), "/я%20%2F?a=%E2%80%AE%"},
		{Readable("/%D1%"), "/%D1%"},
		{Cell(" =cmd()"), "' =cmd()"},
		{Cell("\t@a"), `\t@a`},
		{Cell("/a=b"), "/a=b"},
		{Count(1, "URL") + ", " + Count(1_002_003, "URL"), "1 URL, 1,002,003 URLs"},
		{List([]string{"a", "b", "c", "d"}, 2), "a, b and 2 more"},
		{Table("", [][]string{{"яя", "x"}, {Palette{true}.Bad("a"), "y"}}), "яя  x\n\x1b[31ma\x1b[m   y\n"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
