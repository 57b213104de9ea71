package cli

import (
	"bytes"
	"strconv"
	"unicode"

	"github.com/robots/robots/cmd/robots/internal/answer"
)

// records prints a line for each URL and robot. Only the URL differs between
// the lines of one rule, so all that follows it is encoded once.
type records struct {
	*app
	appendURL func(line []byte, url string) []byte
	encode    func(answer.Verdict) []byte
	start     []byte // of the line in hand
}

func (r *records) print(p *panel, url string) {
	r.start = r.appendURL(r.start[:0], url)
	for i := range p.verdicts {
		_, _ = r.stdout.Write(r.start)
		_, _ = r.stdout.Write(r.rest(p, i))
	}
}

func (r *records) rest(p *panel, robot int) []byte {
	v := &p.verdicts[robot]
	key := uint64(robot)<<32 | uint64(v.Rule.Line)<<8 | uint64(v.Reason)<<1
	if v.Allowed {
		key++
	}
	rest, ok := p.rests[key]
	if !ok {
		rest = bytes.TrimPrefix(r.encode(p.answer(robot, "/")), r.appendURL(nil, "/"))
		p.rests[key] = rest
	}
	return rest
}

func (r *records) finish() {}

func (a *app) newJSONRecords() *records {
	return &records{
		app:    a,
		encode: func(v answer.Verdict) []byte { return append(marshal(v), '\n') },
		appendURL: func(line []byte, url string) []byte {
			line = append(line, `{"url":`...)
			if !needsNoQuoting(url) {
				return append(line, marshal(url)...)
			}
			return append(append(append(line, '"'), url...), '"')
		},
	}
}

func (a *app) newCSVRecords() *records {
	a.printf("%s", csvRow("url", "agent", "dialect", "allowed", "line", "rule", "reason", "dialect_assumed"))
	return &records{
		app: a,
		encode: func(v answer.Verdict) []byte {
			return csvRow(v.URL, v.Agent, v.Dialect.String(), strconv.FormatBool(v.Allowed), strconv.Itoa(v.Line),
				v.Rule, v.Reason, strconv.FormatBool(v.DialectAssumed))
		},
		appendURL: func(line []byte, url string) []byte {
			if !needsNoQuoting(url) {
				return append(line, bytes.TrimSuffix(csvRow(url), []byte("\n"))...)
			}
			return append(line, url...)
		},
	}
}

// needsNoQuoting reports whether JSON and CSV both take a checked URL as it is.
func needsNoQuoting(url string) bool {
	for _, r := range url {
		if r < ' ' || r == '"' || r == '\\' || r == ',' || r > '~' && !unicode.IsPrint(r) {
			return false
		}
	}
	return true
}
