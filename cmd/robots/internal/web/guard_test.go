package web

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/robots/robots/fetch"
)

func TestHostAndOrigin(t *testing.T) {
	wide, named := Options{Wide: true}, Options{Hosts: []string{"Tester.example:443"}}
	for _, c := range []struct {
		options      Options
		host, origin string
		want         int
	}{
		{Options{}, "127.0.0.1:9309", "", 200},
		{Options{}, "LocalHost:8080", "http://localhost:8080", 200},
		{Options{}, "[::1]:9309", "http://[::1]:9309", 200},
		{Options{}, "rebound.example:9309", "http://rebound.example:9309", 403},
		{Options{}, "localhost.rebound.example", "", 403},
		{Options{}, "192.0.2.1:9309", "", 403},
		{Options{}, "", "", 403},
		{Options{}, "localhost:9309", "https://other.example", 403},
		{Options{}, "localhost:9309", "http://localhost:3000", 403},
		{Options{}, "localhost:9309", "null", 403},
		{wide, "192.0.2.1:9309", "http://192.0.2.1:9309", 200},
		{wide, "rebound.example:9309", "", 403},
		{named, "tester.example", "https://tester.example", 200},
		{named, "tester.example", "https://other.example", 403},
	} {
		for _, r := range []*http.Request{
			httptest.NewRequest(http.MethodGet, "/", nil),
			httptest.NewRequest(http.MethodPost, "/api/setup", strings.NewReader("{}")),
		} {
			r.Host = c.host
			r.Header.Set("Origin", c.origin)
			w := httptest.NewRecorder()
			if New(c.options).ServeHTTP(w, r); w.Code != c.want {
				t.Errorf("%s with Host %q and Origin %q: got %d, want %d", r.URL, c.host, c.origin, w.Code, c.want)
			}
		}
	}
}

func TestSecurityPolicy(t *testing.T) {
	handler := New(Options{})
	nonces := map[string]bool{}
	for range 2 {
		w := httptest.NewRecorder()
		handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "http://localhost/", nil))
		policy := w.Header().Get("Content-Security-Policy")
		nonce := regexp.MustCompile(`nonce="(\w{20,})"`).FindStringSubmatch(w.Body.String())[1]
		if !strings.HasPrefix(policy, "default-src 'none';") || strings.Contains(policy, "unsafe") || !strings.Contains(policy, nonce) {
			t.Errorf("the policy is %q, and the page's nonce %q", policy, nonce)
		}
		nonces[nonce] = true
	}
	if len(nonces) != 2 {
		t.Error("the nonce repeats")
	}
}

// A network pretends that names have addresses. Whatever is dialled, it connects to one loopback server.
type network struct {
	server  *httptest.Server
	mutex   sync.Mutex
	dialled []string
}

var pretended = map[string]string{"public.example": "93.184.216.34", "intranet.example": "10.1.2.3"}

func (n *network) LookupNetIP(_ context.Context, _, host string) ([]netip.Addr, error) {
	addr, err := netip.ParseAddr(pretended[host])
	return []netip.Addr{addr}, err
}

func (n *network) dial(ctx context.Context, _, address string) (net.Conn, error) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.dialled = append(n.dialled, address)
	return new(net.Dialer).DialContext(ctx, "tcp", n.server.Listener.Addr().String())
}

func (n *network) handler(options Options) http.Handler {
	options.Fetch = fetch.Options{Resolver: n, Transport: &http.Transport{DialContext: n.dial}}
	return New(options)
}

func (n *network) wantOnlyPublicDials(t *testing.T) {
	t.Helper()
	isPrivate := func(address string) bool { return address != "public.example:80" && address != "93.184.216.34:80" }
	if len(n.dialled) == 0 || slices.ContainsFunc(n.dialled, isPrivate) {
		t.Errorf("dialled %v", n.dialled)
	}
}

var guardedFiles = map[string]string{
	"/robots.txt":  "User-agent: *\nDisallow: /a\n",
	"/sitemap.txt": "http://public.example/a\n",
	"/moved.xml":   "-> http://intranet.example/sitemap.txt",
	"/index.xml":   "<sitemapindex><sitemap><loc>http://intranet.example/sitemap.txt</loc></sitemap></sitemapindex>",
}

func TestStrangersCannotFetchPrivateAddresses(t *testing.T) {
	for _, options := range []Options{{Wide: true}, {Hosts: []string{"tester.example"}}} {
		n := &network{server: site(t, guardedFiles)}
		handler := n.handler(options)
		for _, url := range []string{"http://intranet.example", "http://10.1.2.3", n.server.URL} {
			wantRefusal(t, handler, "load", object{"url": url}, 403, "private addresses")
			wantRefusal(t, handler, "urls", object{"sitemap": url + "/sitemap.txt"}, 403, "private addresses")
		}
		for _, path := range []string{"/moved.xml", "/index.xml"} {
			wantRefusal(t, handler, "urls", object{"sitemap": "http://public.example" + path}, 403, "private addresses")
		}
		if got := ask[loaded](t, handler, "load", object{"url": "http://public.example"}); got.Text != guardedFiles["/robots.txt"] {
			t.Errorf("a public site gives %+v", got)
		}
		n.wantOnlyPublicDials(t)
	}
}

func TestPublicSitesCannotLeadToPrivateAddresses(t *testing.T) {
	n := &network{server: site(t, guardedFiles)}
	handler := n.handler(Options{})
	for _, path := range []string{"/moved.xml", "/index.xml"} {
		wantRefusal(t, handler, "urls", object{"sitemap": "http://public.example" + path}, 403, "leads to a private address")
	}
	n.wantOnlyPublicDials(t)
	if got := ask[urlsAnswer](t, handler, "urls", object{"sitemap": "http://intranet.example/index.xml"}); len(got.URLs) != 1 {
		t.Errorf("the owner's own intranet gives %+v", got)
	}
}
