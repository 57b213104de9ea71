// Package corpus gives tests and benchmarks the public cases and real files
// kept in shared/data beside the checkout. Without that folder they skip.
package corpus

import (
	"archive/tar"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// A Case is a line of one of the *-cases.jsonl files.
type Case struct {
	Name, Dialect, Agent, Robots, URL string
	Base64                            []byte `json:"robots_base64"`
	Allowed                           bool

	// These belong to reported-cases.jsonl.
	ID, Kind, Expect, HTML string
	Headers                map[string][]string
	Status                 int
}

// Cases returns the cases of a file such as "google-cases.jsonl".
func Cases(tb testing.TB, name string) []Case {
	tb.Helper()
	cases := decodeAll[Case](tb, open(tb, name))
	for i := range cases {
		cases[i].Robots += string(cases[i].Base64)
	}
	return cases
}

// A File is a robots.txt that a real site served, with the verdicts of Google's parser.
type File struct {
	Name   string `json:"file"`
	Text   string
	Plain  bool // neither HTML nor junk
	Large  bool // among the 20 with the most rules or wildcards
	Paths  []string
	Google map[string]string // by agent, "A" or "D" for each path
}

// Files returns the real files.
func Files(tb testing.TB) []File {
	tb.Helper()
	texts := map[string]string{}
	for archive := tar.NewReader(open(tb, "real-files.tar.gz")); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		must(tb, err)
		text, err := io.ReadAll(archive)
		must(tb, err)
		texts[header.Name] = string(text)
	}
	files := decodeAll[File](tb, open(tb, "real-verdicts.jsonl.gz"))
	for i := range files {
		files[i].Text = texts[files[i].Name]
	}
	return files
}

func open(tb testing.TB, name string) io.Reader {
	tb.Helper()
	_, source, _, _ := runtime.Caller(0)
	file, err := os.Open(filepath.Join(filepath.Dir(source), "../../../shared/data", name))
	if errors.Is(err, os.ErrNotExist) {
		tb.Skipf("needs ../shared/data/%s", name)
	}
	must(tb, err)
	tb.Cleanup(func() { must(tb, file.Close()) })
	if !strings.HasSuffix(name, ".gz") {
		return file
	}
	unzipped, err := gzip.NewReader(file)
	must(tb, err)
	return unzipped
}

func decodeAll[T any](tb testing.TB, r io.Reader) (values []T) {
	tb.Helper()
	for decoder := json.NewDecoder(r); decoder.More(); {
		var value T
		must(tb, decoder.Decode(&value))
		values = append(values, value)
	}
	return values
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
