package accesslog

import (
	"strconv"
	"strings"
)

// Formats names what a log may be, for messages.
const Formats = "nginx or Apache common or combined, with or without a leading virtual host, or Caddy or nginx JSON; plain, gzip, zstd or bzip2"

// A request is one line of a log. Its strings may point into that line.
type request struct {
	time     int64 // in Unix seconds
	host     string
	address  string
	target   string // empty if the client sent no HTTP
	agent    string
	status   int
	submits  bool // by POST or the like
	referred bool // it has a Referer
	proxied  bool // it has an X-Forwarded-For, so address may be a proxy's
}

// A parser reads lines of any format.
type parser struct{ calendar calendar }

func (p *parser) parse(line string, r *request) bool {
	*r = request{}
	if line[0] == '{' {
		return p.parseJSON(line, r)
	}
	return p.parseText(line, r)
}

// parseText reads
//
//	[host] address ident user [time] "request" status size ["referer" "agent" ["forwarded-for"]] ...
func (p *parser) parseText(line string, r *request) bool {
	head, stamp, rest := cutTime(line)
	var ok bool
	if r.time, ok = p.calendar.common(stamp); !ok {
		return false
	}
	if r.host, r.address, ok = splitHead(head); !ok {
		return false
	}
	first, rest, ok := cutQuoted(rest)
	if !ok || len(rest) < len(" 200 0") || rest[0] != ' ' || rest[4] != ' ' {
		return false
	}
	if r.status, ok = number(rest[1:4]); !ok {
		return false
	}
	r.target, r.submits = unescape(targetOf(first)), submits(first)

	// Other fields may stand between the size and the referer.
	quote := strings.IndexByte(rest, '"')
	if quote < 0 {
		return true
	}
	referer, rest, _ := cutQuoted(rest[quote-1:])
	agent, rest, ok := cutQuoted(rest)
	forwarded, _, _ := cutQuoted(rest)
	r.agent, r.referred, r.proxied = unescape(agent), given(referer), isAddressList(forwarded)
	return ok
}

// cutTime finds the time in brackets. A host or user name before it may hold brackets too.
func cutTime(line string) (head, stamp, rest string) {
	for from := 0; ; {
		at := strings.IndexByte(line[from:], '[')
		open := from + at
		end := open + 1 + len(commonLayout)
		if at < 0 || end >= len(line) {
			return "", "", ""
		}
		if line[end] == ']' && line[open+3] == '/' {
			return line[:open], line[open+1 : end], line[end+1:]
		}
		from = open + 1
	}
}

// splitHead reads the words before the time. The ident, nearly always "-",
// tells a virtual host from a user name that holds a space.
func splitHead(head string) (host, address string, ok bool) {
	first, rest, _ := strings.Cut(strings.TrimLeft(head, " \t"), " ")
	if strings.HasPrefix(rest, "- ") {
		return "", first, true
	}
	second, rest, _ := strings.Cut(rest, " ")
	switch words := strings.Count(rest, " "); {
	case strings.HasSuffix(first, ","): // X-Forwarded-For in place of the address
		return "", strings.TrimSuffix(first, ","), true
	case words == 1:
		return "", first, true
	default:
		return first, second, words > 1
	}
}

// cutQuoted takes a space and a quoted field, still escaped, off the start of text.
func cutQuoted(text string) (field, rest string, ok bool) {
	if len(text) < 3 || text[0] != ' ' || text[1] != '"' {
		return "", "", false
	}
	text = text[2:]
	for from := 0; ; {
		at := strings.IndexByte(text[from:], '"')
		if at < 0 {
			return "", "", false
		}
		end := from + at
		if backslashes := end - len(strings.TrimRight(text[:end], `\`)); backslashes%2 == 0 {
			return text[:end], text[end+1:], true
		}
		from = end + 1
	}
}

// submits takes a method, or a request line.
func submits(method string) bool {
	return strings.HasPrefix(method, "P") || strings.HasPrefix(method, "DELETE") // POST, PUT, PATCH
}

// targetOf returns the URL in a request line, where it may hold spaces.
func targetOf(requestLine string) string {
	_, target, _ := strings.Cut(requestLine, " ")
	if space := strings.LastIndexByte(target, ' '); space >= 0 && strings.HasPrefix(target[space:], " HTTP/") {
		return target[:space]
	}
	return target
}

// unescape undoes nginx's \xHH, and Apache's \" and \t besides.
func unescape(field string) string {
	if strings.IndexByte(field, '\\') < 0 {
		return field
	}
	out := make([]byte, 0, len(field))
	for field != "" {
		size, c := 1, field[0]
		if c == '\\' && (strings.HasPrefix(field, `\x`) || len(field) > 1 && strings.IndexByte(`"\bnrtv`, field[1]) >= 0) {
			if value, _, rest, err := strconv.UnquoteChar(field, '"'); err == nil {
				size, c = len(field)-len(rest), byte(value)
			}
		}
		out, field = append(out, c), field[size:]
	}
	return string(out)
}

func given(field string) bool { return field != "" && field != "-" }

// isAddressList tells X-Forwarded-For from the timings and names that are logged in its place.
func isAddressList(field string) bool {
	return len(field) >= len("::1") && strings.Trim(field, "0123456789abcdefABCDEF.:, ") == "" &&
		(strings.Count(field, ".") >= 3 || strings.Count(field, ":") >= 2)
}

// number reads a few decimal digits.
func number(digits string) (n int, ok bool) {
	for i := range len(digits) {
		digit := digits[i] - '0'
		if digit > 9 {
			return 0, false
		}
		n = n*10 + int(digit)
	}
	return n, true
}

// hostName drops the port and the final dot.
func hostName(host string) string {
	if colon := strings.LastIndexByte(host, ':'); colon > strings.LastIndexByte(host, ']') {
		host = host[:colon]
	}
	return strings.ToLower(strings.TrimSuffix(host, "."))
}
