package fetch_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/robots/robots"
	"github.com/robots/robots/fetch"
)

// dns is a table of names. Nothing else resolves.
type dns map[string]string

func (d dns) LookupNetIP(_ context.Context, _, host string) (addrs []netip.Addr, err error) {
	for addr := range strings.FieldsSeq(d[host]) {
		addrs = append(addrs, netip.MustParseAddr(addr))
	}
	if addrs == nil {
		return nil, &net.DNSError{Err: "no such host", Name: host, IsNotFound: true}
	}
	return addrs, nil
}

// A network connects every address to one server on loopback, so the addresses
// below are only labels. The server redirects as its table says.
type network struct {
	dns
	server    *httptest.Server
	mu        sync.Mutex
	redirects map[string]string
	dialled   []string
	asked     []string
	onRequest func()
}

const publicAddr, privateAddr = "100.1.2.3", "10.1.2.3"

func newNetwork(t testing.TB, redirects map[string]string) *network {
	n := &network{redirects: redirects, onRequest: func() {}, dns: dns{
		"public.test": publicAddr, "cdn.test": publicAddr, "both.test": privateAddr + " " + publicAddr,
		"intranet.test": privateAddr, "wiki.test": privateAddr, "proxy.test": privateAddr,
	}}
	n.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		n.mu.Lock()
		defer n.mu.Unlock()
		n.onRequest()
		n.asked = append(n.asked, req.Host+req.URL.Path)
		if to, ok := n.redirects[req.Host+req.URL.Path]; ok {
			redirect("http://"+to)(w, req)
		}
	}))
	t.Cleanup(n.server.Close)
	return n
}

type labelledConn struct {
	net.Conn
	remote netip.AddrPort
}

func (c labelledConn) RemoteAddr() net.Addr { return net.TCPAddrFromAddrPort(c.remote) }

func (n *network) dial(_ context.Context, _, address string) (net.Conn, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	host, _, _ := net.SplitHostPort(address)
	if addr, ok := n.dns[host]; ok {
		host = strings.Fields(addr)[0]
	}
	n.dialled = append(n.dialled, host)
	conn, err := net.Dial("tcp", n.server.Listener.Addr().String())
	return labelledConn{conn, netip.AddrPortFrom(netip.MustParseAddr(host), 80)}, err
}

type opaque struct{ http.RoundTripper }

var routes = []string{"direct", "proxy", "opaque"}

func (n *network) client(route string, publicOnly bool) *fetch.Client {
	base := &http.Transport{DialContext: n.dial}
	options := fetch.Options{UserAgent: userAgent, Transport: base, Resolver: n.dns, PublicOnly: publicOnly}
	switch route {
	case "proxy":
		base.Proxy = http.ProxyURL(&url.URL{Scheme: "http", Host: "proxy.test"})
	case "opaque":
		options.Transport = opaque{base}
	}
	return fetch.New(options)
}

func TestRedirectGuard(t *testing.T) {
	for chain, refused := range map[string]bool{
		"public.test cdn.test":                  false,
		"intranet.test wiki.test":               false,
		"intranet.test public.test":             false,
		privateAddr + " wiki.test":              false,
		"public.test [64:ff9b::100.1.2.3]":      false,
		"public.test intranet.test":             true,
		"intranet.test public.test wiki.test":   true,
		"public.test " + privateAddr:            true,
		"public.test 127.0.0.1":                 true,
		"public.test 169.254.1.2":               true,
		"public.test 0.0.0.0":                   true,
		"public.test [::1]":                     true,
		"public.test [::ffff:10.1.2.3]":         true,
		"public.test [64:ff9b::10.1.2.3]":       true,
		"public.test [fd00::1]":                 true,
		"public.test public.test@intranet.test": true,
	} {
		hosts := strings.Fields(chain)
		for _, route := range routes {
			for _, path := range []string{"/robots.txt", "/page"} {
				redirects := map[string]string{}
				for i, host := range hosts[1:] {
					redirects[hosts[i]+path] = host + path
				}
				n := newNetwork(t, redirects)
				c, start := n.client(route, false), "http://"+hosts[0]
				var faults []error
				if path == "/page" {
					faults = []error{get(c.Transport(), start+path), get(c.PacedTransport(), start+path), get(c.GuardedTransport(), start+path)}
				} else {
					r, _ := c.Fetch(t.Context(), start)
					if faults = []error{r.Err}; refused {
						check(t, c, start+"/page", fetch.RetryLater)
						if r.Access(robots.Yandex) != fetch.Postponed {
							t.Errorf("%s: a refusal opens the site to Yandex", chain)
						}
					}
				}
				reached := slices.ContainsFunc(n.asked, func(asked string) bool {
					return !strings.HasPrefix(asked, "public.test") && !strings.HasPrefix(asked, hosts[0])
				})
				for _, err := range faults {
					if refused && (!errors.Is(err, fetch.ErrPrivate) || reached) || !refused && err != nil {
						t.Errorf("%s, %s, %s: %v; asked %v", chain, route, path, err, n.asked)
					}
				}
			}
		}
	}
}

func TestRebinding(t *testing.T) {
	const page = "http://public.test/page"
	for _, c := range []struct {
		redirected string
		ask        func(*fetch.Client) error
	}{
		{"/robots.txt", func(c *fetch.Client) error { r, _ := c.Fetch(t.Context(), page); return r.Err }},
		{"/page", func(c *fetch.Client) error { return get(c.Transport(), page) }},
		{"/page", func(c *fetch.Client) error { return get(c.GuardedTransport(), page) }},
	} {
		n := newNetwork(t, map[string]string{"public.test" + c.redirected: "public.test/secret"})
		n.onRequest = func() { n.dns["public.test"] = privateAddr }
		if err := c.ask(n.client("direct", false)); !errors.Is(err, fetch.ErrPrivate) || fmt.Sprint(n.dialled) != "["+publicAddr+"]" {
			t.Errorf("%s: got %v; dialled %v", c.redirected, err, n.dialled)
		}
	}
}

func TestRedirectNeitherReusesNorClosesAPrivateSite(t *testing.T) {
	n := newNetwork(t, map[string]string{"public.test/page": "intranet.test/secret"})
	via := n.client("direct", false).Transport()
	for range 2 {
		if err := get(via, "http://public.test/page"); !errors.Is(err, fetch.ErrPrivate) {
			t.Errorf("got %v; asked %v", err, n.asked)
		}
		must(t, get(via, "http://intranet.test/")) // leaves a connection open
	}
}

func TestPublicOnly(t *testing.T) {
	n := newNetwork(t, nil)
	c := n.client("direct", true)
	must(t, get(c.Transport(), "http://both.test/"))
	r, _ := c.Fetch(t.Context(), "http://intranet.test/")
	for _, err := range []error{r.Err, get(c.Transport(), "http://wiki.test/"), get(c.GuardedTransport(), n.server.URL)} {
		if !errors.Is(err, fetch.ErrPrivate) {
			t.Errorf("got %v", err)
		}
	}
	check(t, c, "http://wiki.test/", fetch.RetryLater)
	if slices.ContainsFunc(n.dialled, func(addr string) bool { return addr != publicAddr }) {
		t.Errorf("dialled %v", n.dialled)
	}
}

func TestNamesThatOnlyTheProxyResolves(t *testing.T) {
	for host, refused := range map[string]bool{
		"elsewhere.test": false, "localhost": true, "a.localhost.": true, "db": true,
		"db.internal": true, "2130706433": true, "0x7f.0x1": true, "127.1": true,
	} {
		n := newNetwork(t, map[string]string{"unknown.test/robots.txt": host + "/rules.txt"})
		if r, _ := n.client("proxy", false).Fetch(t.Context(), "http://unknown.test/"); errors.Is(r.Err, fetch.ErrPrivate) != refused {
			t.Errorf("%s: %v", host, r)
		}
		if r, _ := n.client("proxy", true).Fetch(t.Context(), "http://"+host); r.Err == nil {
			t.Errorf("PublicOnly let %s through unchecked", host)
		}
	}
}
