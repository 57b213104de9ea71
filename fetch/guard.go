package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"code.dny.dev/ssrf"
)

// ErrPrivate is why a request for a loopback, private or otherwise reserved
// address was not sent: a public site redirected to it, or [Options.PublicOnly] is set.
var ErrPrivate = errors.New("refused to connect to a private address")

// A Resolver finds the addresses of a host. [*net.Resolver] is one.
type Resolver interface {
	LookupNetIP(ctx context.Context, network, host string) ([]netip.Addr, error)
}

// A guard sends requests, and keeps those that a public site chose from private addresses.
type guard struct {
	header     http.Header // the User-Agent alone
	publicOnly bool
	resolver   Resolver
	base       http.RoundTripper

	// public has its own pool, so that it never finds a private connection
	// open. It is nil if base does its own connecting.
	public *http.Transport
	proxy  func(*http.Request) (proxied bool)
	dial   func(ctx context.Context, network, address string) (net.Conn, error)
}

func newGuard(o *Options) *guard {
	g := &guard{header: http.Header{"User-Agent": {o.UserAgent}}, publicOnly: o.PublicOnly, resolver: o.Resolver, base: o.Transport}
	if g.resolver == nil {
		g.resolver = net.DefaultResolver
	}
	if g.base == nil {
		g.base = defaultTransport(o.PublicOnly)
	}
	base, ok := g.base.(*http.Transport)
	if !ok || base.DialTLSContext != nil || base.DialTLS != nil || base.Dial != nil { //nolint:staticcheck // the old hooks still work
		return g
	}
	if g.dial = base.DialContext; g.dial == nil {
		g.dial = new(net.Dialer).DialContext
	}
	g.public = base.Clone()
	g.public.Proxy, g.public.DialContext = nil, g.dialPublic
	g.proxy = func(req *http.Request) bool {
		if base.Proxy == nil {
			return false
		}
		proxy, err := base.Proxy(req)
		return proxy != nil || err != nil
	}
	return g
}

func defaultTransport(publicOnly bool) *http.Transport {
	t := &http.Transport{
		DialContext:            (&net.Dialer{Timeout: 30 * time.Second}).DialContext,
		ForceAttemptHTTP2:      true,
		TLSHandshakeTimeout:    10 * time.Second,
		ResponseHeaderTimeout:  time.Minute,
		IdleConnTimeout:        90 * time.Second,
		MaxIdleConns:           256,
		MaxIdleConnsPerHost:    16,
		MaxResponseHeaderBytes: 256 << 10,
	}
	if !publicOnly { // behind a proxy, the address that is dialled cannot be checked
		t.Proxy = http.ProxyFromEnvironment
	}
	return t
}

// A route is what is settled about a request before it is sent.
type route struct {
	confined bool // it may go only to a public address
	public   bool // its site is known to be public
}

// fromPublic marks the context of a request that a public site redirected.
type fromPublic struct{}

func (g *guard) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, _, err := g.send(req, route{confined: g.confines(req)})
	return resp, err
}

func (g *guard) CloseIdleConnections() {
	(&http.Client{Transport: g.base}).CloseIdleConnections()
	if g.public != nil {
		g.public.CloseIdleConnections()
	}
}

// confines reports whether req may go only to a public address. A redirect is
// free only if both the connection and the name that it came from are private:
// the connection may be to a proxy, and the name may have been rebound since.
func (g *guard) confines(req *http.Request) bool {
	if g.publicOnly || req.Response == nil {
		return g.publicOnly
	}
	from := req.Response.Request
	if from == nil || from.Context().Value(fromPublic{}) != nil {
		return true
	}
	addrs, err := g.lookup(req.Context(), from.URL.Hostname())
	return err != nil || slices.ContainsFunc(addrs, isPublic)
}

// send also reports whether the answer is known to be a public site's.
func (g *guard) send(req *http.Request, r route) (resp *http.Response, public bool, err error) {
	via := g.base
	if r.confined && g.public != nil && !g.proxy(req) {
		via = g.public
	} else if r.confined {
		if err := g.vet(req.Context(), req.URL.Hostname()); err != nil {
			closeBody(req)
			return nil, false, err
		}
	}

	if public = r.confined || r.public; public || isLiteral(req.URL.Host) {
		resp, err = via.RoundTrip(g.signed(req))
	} else {
		resp, public, err = sendWatched(via, g.signed(req))
	}
	if err != nil {
		return nil, false, err
	}
	if resp.Request = req; public && isRedirect(resp.StatusCode) {
		resp.Request = req.WithContext(context.WithValue(req.Context(), fromPublic{}, true))
	}
	return resp, public, nil
}

// sendWatched reports whether the connection was to a public address.
func sendWatched(via http.RoundTripper, req *http.Request) (*http.Response, bool, error) {
	var public atomic.Bool
	resp, err := via.RoundTrip(req.WithContext(httptrace.WithClientTrace(req.Context(), &httptrace.ClientTrace{
		GotConn: func(info httptrace.GotConnInfo) {
			peer, ok := info.Conn.RemoteAddr().(*net.TCPAddr)
			public.Store(ok && isPublic(peer.AddrPort().Addr()))
		},
	})))
	return resp, public.Load(), err
}

// isLiteral reports whether a host and port hold an IPv4 address, which cannot be rebound.
func isLiteral(host string) bool {
	for i := range len(host) {
		if host[i] > ':' || host[i] == '-' {
			return false
		}
	}
	return true
}

// signed returns req with a User-Agent.
func (g *guard) signed(req *http.Request) *http.Request {
	if _, ok := req.Header["User-Agent"]; ok {
		return req
	}
	signed := *req
	if signed.Header = g.header; len(req.Header) > 0 || g.public == nil { // only net/http is sure to change nothing
		signed.Header = g.header.Clone()
		maps.Copy(signed.Header, req.Header)
	}
	return &signed
}

// closeBody does what a RoundTripper owes a request that it does not send.
func closeBody(req *http.Request) {
	if req.Body != nil {
		req.Body.Close()
	}
}

// vet checks a host that another will resolve and dial. Where only the proxy
// has DNS, the name is all there is to judge by.
func (g *guard) vet(ctx context.Context, host string) error {
	addrs, err := g.lookup(ctx, host)
	switch {
	case err != nil && g.publicOnly:
		return err
	case err != nil && !soundsPublic(host), slices.ContainsFunc(addrs, isPrivate):
		return fmt.Errorf("%w: %s", ErrPrivate, host)
	}
	return nil
}

// soundsPublic is false for names of local use, and for numbers such as
// 0x7f.1 that other resolvers take for addresses.
func soundsPublic(host string) bool {
	labels := strings.Split(strings.TrimSuffix(strings.ToLower(host), "."), ".")
	top := labels[len(labels)-1]
	return len(labels) > 1 && top >= "a" &&
		!slices.Contains([]string{"localhost", "localdomain", "local", "internal", "arpa", "lan", "home", "corp"}, top)
}

// nextAddressAfter is how long an address may stay silent while others are untried.
const nextAddressAfter = 3 * time.Second

// dialPublic dials the very addresses that it checked, so DNS has no second say.
func (g *guard) dialPublic(ctx context.Context, network, address string) (net.Conn, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	addrs, err := g.lookup(ctx, host)
	if err != nil {
		return nil, err
	}
	addrs = slices.DeleteFunc(slices.Clone(addrs), isPrivate)
	if len(addrs) == 0 {
		return nil, fmt.Errorf("%w: %s", ErrPrivate, host)
	}
	// IPv4 goes first: a broken IPv6 route tends to hang, a missing IPv4 route fails at once.
	slices.SortStableFunc(addrs, func(a, b netip.Addr) int { return cmp.Compare(a.Unmap().BitLen(), b.Unmap().BitLen()) })
	dial := func(ctx context.Context, addr netip.Addr) (net.Conn, error) {
		return g.dial(ctx, network, net.JoinHostPort(addr.Unmap().String(), port))
	}
	for _, addr := range addrs[:len(addrs)-1] {
		brief, cancel := context.WithTimeout(ctx, nextAddressAfter)
		conn, err := dial(brief, addr)
		cancel()
		if err == nil {
			return conn, nil
		}
	}
	return dial(ctx, addrs[len(addrs)-1])
}

func (g *guard) lookup(ctx context.Context, host string) ([]netip.Addr, error) {
	if addr, err := netip.ParseAddr(host); err == nil {
		return []netip.Addr{addr}, nil
	}
	host, err := spellHost(host)
	if err != nil {
		return nil, err
	}
	return g.resolver.LookupNetIP(ctx, "ip", host)
}

var reserved = sync.OnceValue(func() *ssrf.Guardian { return ssrf.New() })

func isPrivate(addr netip.Addr) bool { return !isPublic(addr) }

func isPublic(addr netip.Addr) bool {
	if ssrf.IPv6NAT64Prefix.Contains(addr) { // it stands for its last four bytes (RFC 6052)
		addr, _ = netip.AddrFromSlice(addr.AsSlice()[12:])
	}
	return addr.IsValid() && reserved().SafeAddr(addr.Unmap()) == nil
}
