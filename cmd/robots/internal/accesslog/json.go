package accesslog

import (
	"cmp"
	"net/netip"
	"strings"

	"github.com/tidwall/gjson"
)

// jsonFields are the members of a line that matter. Caddy fixes their names. In
// nginx the owner chooses, and mostly keeps the names of the variables.
type jsonFields struct {
	time, client, peer, host, server     string
	requestLine, requestURI, path, query string
	agent, referer, forwarded, status    string
	method                               string
}

func (p *parser) parseJSON(line string, r *request) bool {
	if !strings.HasSuffix(strings.TrimRight(line, " \t,"), "}") {
		return false
	}
	var f jsonFields
	f.read(gjson.Parse(line), "request", "headers")
	var ok bool
	if r.time, ok = p.calendar.any(f.time); !ok {
		return false
	}
	r.address = cmp.Or(f.client, f.peer)
	if strings.Contains(r.address, ":") {
		if withPort, err := netip.ParseAddrPort(r.address); err == nil {
			r.address = withPort.Addr().String()
		}
	}
	if given(f.query) && !strings.Contains(f.path, "?") {
		f.path += "?" + strings.TrimPrefix(f.query, "?")
	}
	if strings.HasPrefix(f.requestLine, "/") {
		f.requestURI = cmp.Or(f.requestURI, f.requestLine)
	}
	// nginx's $uri comes last, since it is decoded and may have been rewritten.
	r.target = cmp.Or(f.requestURI, targetOf(f.requestLine), f.path)
	r.submits = submits(cmp.Or(f.method, f.requestLine))
	r.host, r.agent, r.referred = cmp.Or(f.host, f.server), f.agent, given(f.referer)
	r.proxied = isAddressList(f.forwarded) && !strings.Contains(f.forwarded, r.address)
	if len(f.status) == 3 {
		r.status, _ = number(f.status)
	}
	return r.target != "" || r.status == 400
}

// read takes the members of object, and of the objects along the path inner.
func (f *jsonFields) read(object gjson.Result, inner ...string) {
	object.ForEach(func(key, value gjson.Result) bool {
		if value.IsObject() {
			if len(inner) > 0 && key.Str == inner[0] {
				f.read(value, inner[1:]...)
			}
		} else if field := f.named(key.Str); field != nil && *field == "" {
			*field = jsonText(value)
		}
		return true
	})
}

func (f *jsonFields) named(key string) *string {
	switch key {
	case "ts", "time", "time_iso8601", "time_local", "timestamp", "@timestamp", "msec", "datetime":
		return &f.time
	case "client_ip", "clientip":
		return &f.client
	case "remote_addr", "remote_ip", "remote_address", "remoteAddr", "remoteIp", "ip", "client":
		return &f.peer
	case "host", "http_host", "vhost":
		return &f.host
	case "server_name":
		return &f.server
	case "method", "request_method", "requestMethod":
		return &f.method
	case "request":
		return &f.requestLine
	case "request_uri", "requestUri", "requestUrl":
		return &f.requestURI
	case "uri", "path", "url":
		return &f.path
	case "args", "query_string", "query", "request_query":
		return &f.query
	case "User-Agent", "http_user_agent", "user_agent", "user-agent", "useragent", "userAgent", "agent", "ua":
		return &f.agent
	case "Referer", "http_referer", "http_referrer", "referer", "referrer":
		return &f.referer
	case "X-Forwarded-For", "http_x_forwarded_for", "x_forwarded_for", "xff":
		return &f.forwarded
	case "status", "status_code", "response_status":
		return &f.status
	}
	return nil
}

func jsonText(value gjson.Result) string {
	if value.IsArray() { // Caddy's headers
		value.ForEach(func(_, first gjson.Result) bool {
			value = first
			return false
		})
	}
	switch {
	case value.Type == gjson.Number:
		return value.Raw
	case value.Type == gjson.String && strings.Contains(value.Raw, `\x`): // nginx without escape=json
		return unescape(strings.TrimSuffix(value.Raw[1:], `"`))
	}
	return value.Str
}
