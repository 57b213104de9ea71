package web

import (
	"bytes"
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"
)

// TestDocumentedCalls makes each call that the manual shows, and compares the answer under it.
// Three dots stand for the rest of a sentence.
func TestDocumentedCalls(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/serve.md")
	if err != nil {
		t.Fatal(err)
	}
	calls := regexp.MustCompile("(?s)/api/(\\w+) -d '(.*?)'\n```\n\n```json\n(.*?)```").FindAllStringSubmatch(string(manual), -1)
	if len(calls) != 3 {
		t.Fatalf("found %d calls", len(calls))
	}
	for _, call := range calls {
		var want bytes.Buffer
		if err := json.Compact(&want, []byte(call[3])); err != nil {
			t.Fatal(err)
		}
		pattern := strings.ReplaceAll(regexp.QuoteMeta(want.String()), `\.\.\.`, `[^"]+`)
		if _, got := post(t, New(Options{}), call[1], call[2]); !regexp.MustCompile("^" + pattern + "$").MatchString(got) {
			t.Errorf("%s:\ngot  %s\nwant %s", call[1], got, &want)
		}
	}
}
