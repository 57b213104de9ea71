package messages

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestCatalogueIsComplete(t *testing.T) {
	names, _ := fs.Glob(files, "*.yaml")
	for _, name := range names {
		messages := load(strings.TrimSuffix(name, ".yaml"))
		if len(messages) == 0 {
			t.Errorf("%s is empty", name)
		}
		for key, message := range messages {
			if len(message) != len(Langs()) || message[English] == "" || message[Russian] == "" {
				t.Errorf("%s: %s needs a text under en and one under ru", name, key)
			}
			en, ru := placeholders(t, message[English], 2), placeholders(t, message[Russian], 3)
			if !slices.Equal(en, ru) {
				t.Errorf("%s: %s has the placeholders %v in English and %v in Russian", name, key, en, ru)
			}
		}
	}
}

func placeholders(t *testing.T, template string, pluralForms int) []string {
	names := map[string]bool{}
	for rest := template; ; {
		_, placeholder, after, found := cutPlaceholder(rest)
		if !found {
			return slices.Sorted(maps.Keys(names))
		}
		parts := strings.Split(placeholder, "|")
		if len(parts) != 1 && len(parts) != 1+pluralForms {
			t.Errorf("%q: {%s} needs %d plural forms", template, placeholder, pluralForms)
		}
		names[parts[0]], rest = true, after
	}
}

func TestText(t *testing.T) {
	for _, c := range []struct {
		lang  Lang
		count any
		want  string
	}{
		{"", 1, "1 error"}, {English, 0, "0 errors"}, {English, 21, "21 errors"},
		{Russian, 0, "0 ошибок"}, {Russian, 1, "1 ошибка"}, {Russian, 3, "3 ошибки"}, {Russian, 11, "11 ошибок"},
		{Russian, 21, "21 ошибка"}, {Russian, 112, "112 ошибок"}, {Russian, 122, "122 ошибки"},
		{English, "{count}", "{count} {count|error|errors}"},
	} {
		if got := c.lang.Text("lint.count.error", "count", c.count); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	if got := Russian.Text("no.such"); got != "no.such" || Has("no.such") || !Has("lint.count.error") {
		t.Errorf("an unknown key gives %q", got)
	}
	if got := English.Part("lint")["count.error"]; got != "{count} {count|error|errors}" {
		t.Errorf("Part gives %q", got)
	}
}

func TestSet(t *testing.T) {
	for tag, want := range map[string]Lang{"ru": Russian, "RU": Russian, "ru_RU.UTF-8": Russian, "en-GB": English, "de": "", "": ""} {
		var got Lang
		if err := got.Set(tag); got != want || (err != nil) != (want == "") {
			t.Errorf("Set(%q) gives %q, %v", tag, got, err)
		}
	}
}
