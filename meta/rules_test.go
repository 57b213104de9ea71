package meta_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/corpus"
	"github.com/robots/robots/meta"
)

// tags reads "name=content" as a <meta> tag and anything else as a header.
func tags(t *testing.T, said string) (tags []meta.Tag) {
	for part := range strings.SplitSeq(said, " | ") {
		if name, content, ok := strings.Cut(part, "="); ok {
			tags = append(tags, read(t, fmt.Sprintf("<meta name=%q content=%q>", name, content)).Tags...)
		} else {
			tags = append(tags, header(part)...)
		}
	}
	return tags
}

func TestFor(t *testing.T) {
	// may holds the initials of index, follow, snippet and archive.
	for _, c := range []struct {
		robot, said, may, inForce string
		conflicts                 int
	}{
		{"Googlebot", "robots=", "ifsa", "[]", 0},
		{"Googlebot", "robots=none", "", "[noindex nofollow]", 0},
		{"Googlebot", "robots=nofollow | googlebot=noindex", "", "[noindex nofollow]", 0},
		{"Googlebot", "robots=index, noindex", "f", "[noindex]", 1},
		{"Googlebot", "robots=all | none", "", "[noindex nofollow]", 1},
		{"Googlebot", "yandex=none | bingbot: none | googlebot-news=none", "ifsa", "[]", 0},
		{"Googlebot", "robots=noarchive, nocache, noai", "ifsa", "[]", 0},
		{"Googlebot", "robots=max-snippet:50, nosnippet", "ifa", "[nosnippet]", 0},
		{"Googlebot", "robots=max-snippet:-1 | max-snippet:9 | max-snippet:10", "ifsa", "[max-snippet:9]", 0},
		{"Googlebot", "robots=max-snippet:0", "ifa", "[max-snippet:0]", 0},
		{"Googlebot", "max-image-preview:large, max-image-preview:standard", "ifsa", "[max-image-preview:standard]", 0},
		{"Googlebot", "unavailable_after: 2999-01-01", "ifsa", "[unavailable_after:2999-01-01T00:00:00Z]", 0},
		{"Googlebot", "unavailable_after: 2999-01-01 | unavailable_after: 2010-01-01", "f", "[unavailable_after:2010-01-01T00:00:00Z]", 0},
		{"Googlebot", "noindex, indexifembedded", "f", "[noindex indexifembedded]", 0},
		{"Googlebot-News", "googlebot=noindex", "f", "[noindex]", 0},
		{"AdsBot-Google", "robots=noindex | AdsBot-Google=nofollow", "isa", "[nofollow]", 0},

		{"YandexBot", "robots=index, noindex", "ifsa", "[]", 1},
		{"YandexBot", "robots=all | robots=noindex, follow", "ifsa", "[]", 1},
		{"YandexBot", "robots=none, follow", "f", "[noindex]", 1},
		{"YandexBot", "robots=noindex | yandex=nofollow", "", "[noindex nofollow]", 0},
		{"YandexBot", "robots=noindex | index", "f", "[noindex]", 0},
		{"YandexBot", "robots=noarchive, all", "ifs", "[noarchive]", 0},
		{"YandexBot", "robots=noarchive, archive", "ifsa", "[]", 1},
		{"YandexBot", "robots=nosnippet, noyaca | unavailable_after: 2010-01-01", "ifsa", "[noyaca]", 0},
		{"YandexMobileBot", "yandex=noindex", "f", "[noindex]", 0},

		{"bingbot", "msnbot=noarchive", "ifs", "[noarchive]", 0},
		{"bingbot", "robots=noarchive, nocache", "ifsa", "[nocache]", 1},
		{"Applebot", "googlebot=noindex | applebot=nosnippet", "ifa", "[nosnippet]", 0},
		{"ExampleBot/1.0", "ExampleBot=none | robots=noai", "", "[noindex nofollow noai]", 0},
		{"Harvester", "harvester=noindex", "f", "[noindex]", 0},
		{"*", "googlebot=noindex | nofollow", "isa", "[nofollow]", 0},
	} {
		r, may := meta.For(agents.Named(c.robot), tags(t, c.said)), ""
		for i, ruling := range []meta.Ruling{r.Index, r.Follow, r.Snippet, r.Archive} {
			if ruling.Allowed {
				may += "ifsa"[i : i+1]
			} else if ruling.By.Name == "" {
				t.Errorf("%s, %s: a refusal has no grounds", c.robot, c.said)
			}
		}
		if may != c.may || fmt.Sprint(r.Directives) != c.inForce || len(r.Conflicts) != c.conflicts {
			t.Errorf("%s, %s: got %q %v %v, want %q %s and %d conflicts",
				c.robot, c.said, may, r.Directives, r.Conflicts, c.may, c.inForce, c.conflicts)
		}
	}
}

func TestIgnored(t *testing.T) {
	r := meta.For(agents.Named("Googlebot"), header("noarchive, index, nosnippet, noodp"))
	if got := fmt.Sprint(r.Ignored); got != "[noarchive noodp]" {
		t.Errorf("got %s", got)
	}
}

func TestReportedCases(t *testing.T) {
	checked := 0
	for _, c := range corpus.Cases(t, "reported-cases.jsonl") {
		if c.Kind != "meta" {
			continue
		}
		var got []string
		for _, d := range meta.For(agents.Named(c.Agent), append(meta.Header(c.Headers), read(t, c.HTML).Tags...)).Directives {
			got = append(got, strings.TrimSpace(string(d.Name)+" "+d.Value))
		}
		if strings.Join(got, ", ") != strings.ReplaceAll(c.Expect, ";", ",") {
			t.Errorf("%s: got %q, want %s", c.ID, got, c.Expect)
		}
		checked++
	}
	if checked == 0 {
		t.Error("no case is of the kind meta")
	}
}
