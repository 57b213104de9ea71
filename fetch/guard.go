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
	userAgent  string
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
	g := &guard{userAgent: o.UserAgent, publicOnly: o.PublicOnly, resolver: o.Resolver, base: o.Transport}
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

// A hop is the context of one request. It learns who answered.
type hop struct {
	context.Context
	trace    httptrace.ClientTrace
	confined bool
	peer     atomic.Pointer[net.TCPAddr]
}

type hopKey struct{}

func (h *hop) Value(key any) any {
	if key == (hopKey{}) {
		return h
	}
	return h.Context.Value(key)
}

func (h *hop) gotConn(info httptrace.GotConnInfo) {
	peer, _ := info.Conn.RemoteAddr().(*net.TCPAddr)
	h.peer.Store(peer)
}

func (g *guard) RoundTrip(req *http.Request) (*http.Response, error) {
	return g.send(req, g.confines(req))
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
	if from == nil {
		return true
	}
	if h, ok := from.Context().Value(hopKey{}).(*hop); ok {
		if peer := h.peer.Load(); h.confined || peer != nil && isPublic(peer.AddrPort().Addr()) {
			return true
		}
	}
	addrs, err := g.lookup(req.Context(), from.URL.Hostname())
	return err != nil || slices.ContainsFunc(addrs, isPublic)
}

func (g *guard) send(req *http.Request, confined bool) (*http.Response, error) {
	h := &hop{Context: req.Context(), confined: confined}
	h.trace.GotConn = h.gotConn
	req = req.WithContext(httptrace.WithClientTrace(h, &h.trace))
	if _, ok := req.Header["User-Agent"]; !ok {
		header := make(http.Header, len(req.Header)+1)
		maps.Copy(header, req.Header)
		header["User-Agent"] = []string{g.userAgent}
		req.Header = header
	}

	via := g.base
	if confined && g.public != nil && !g.proxy(req) {
		via = g.public
	} else if confined {
		if err := g.vet(req.Context(), req.URL.Hostname()); err != nil {
			closeBody(req)
			return nil, err
		}
	}
	resp, err := via.RoundTrip(req)
	if err == nil && resp.Request == nil {
		resp.Request = req
	}
	return resp, err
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
