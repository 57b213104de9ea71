package cli

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/robots/robots/cmd/robots/internal/term"
)

// answerNo makes the exit status at least 1.
func (a *app) answerNo() { a.status = max(a.status, statusNo) }

// fail reports an error and makes the exit status 2. The run may go on.
func (a *app) fail(err error) {
	a.status = statusNoAnswer
	a.notef("%v", err)
}

// notef tells the user something that is no result.
func (a *app) notef(format string, args ...any) {
	_ = a.stdout.Flush() // keeps the two streams in order; the writer remembers a failure
	lines := strings.Split(strings.TrimSpace(fmt.Sprintf(format, args...)), "\n")
	for i, line := range lines {
		lines[i] = term.Safe(strings.TrimSpace(line))
	}
	fmt.Fprintln(a.stderr, "robots:", strings.Join(lines, "\n  "))
}

func (a *app) printf(format string, args ...any) { fmt.Fprintf(a.stdout, format, args...) }

// printJSON prints one line of JSON.
func (a *app) printJSON(record any) { a.printf("%s\n", marshal(record)) }

func marshal(record any) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(record); err != nil {
		panic(err) // only a type that JSON cannot hold
	}
	return escapeHidden(bytes.TrimSuffix(out.Bytes(), []byte("\n")))
}

// escapeHidden escapes what JSON lets pass and a terminal may obey: C1 controls and direction marks.
func escapeHidden(line []byte) (safe []byte) {
	for {
		at := bytes.IndexFunc(line, func(r rune) bool { return r >= 0x7F && (r < 0xA0 || unicode.Is(unicode.Bidi_Control, r)) })
		if at < 0 {
			return append(safe, line...)
		}
		r, size := utf8.DecodeRune(line[at:])
		safe, line = fmt.Appendf(append(safe, line[:at]...), `\u%04x`, r), line[at+size:]
	}
}

// csvRow returns one line of CSV that a spreadsheet shows as text.
func csvRow(cells ...string) []byte {
	var out bytes.Buffer
	for i, cell := range cells {
		cells[i] = term.Cell(cell)
	}
	_ = csv.NewWriter(&out).WriteAll([][]string{cells}) // a buffer takes all
	return out.Bytes()
}
