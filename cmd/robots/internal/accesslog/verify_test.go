package accesslog

import (
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/robots/robots/internal/servertest"
)

// A zone answers from a table, in which "fail" stands for a timeout.
type zone struct {
	records map[string]string
	asked   atomic.Int64
}

func (z *zone) LookupAddr(_ context.Context, address string) ([]string, error) {
	z.asked.Add(1)
	answer, ok := z.records[address]
	if !ok {
		answer = z.records["*"]
	}
	if answer == "" || answer == "fail" {
		return nil, &net.DNSError{IsNotFound: answer == "", IsTimeout: answer == "fail"}
	}
	return []string{answer}, nil
}

func (z *zone) LookupNetIP(ctx context.Context, _, host string) ([]netip.Addr, error) {
	answers, err := z.LookupAddr(ctx, host)
	if err != nil {
		return nil, err
	}
	return []netip.Addr{netip.MustParseAddr(answers[0])}, nil
}

// loopback sends every request to one test server, whatever its URL.
type loopback struct{ *httptest.Server }

func (l loopback) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Scheme, r.URL.Host = "http", l.Listener.Addr().String()
	return l.Client().Transport.RoundTrip(r)
}

func verifying(t *testing.T, z *zone) Options {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Host == "claude.com" {
			http.NotFound(w, r)
			return
		}
		_, _ = io.WriteString(w, `{"creationTime":"2026-03-01T12:00:05.000","prefixes":[{"ipv4Prefix":"198.51.100.0/28"},{"ipv6Prefix":"2001:db8:1::\/48"}]}`)
	}))
	t.Cleanup(server.Close)
	options := always(closed)
	options.Verifier = &Verifier{Resolver: z, Client: &http.Client{Transport: loopback{server}}}
	return options
}

func TestVerify(t *testing.T) {
	z := &zone{records: map[string]string{
		"192.0.2.1": "crawl-1.googlebot.com.", "crawl-1.googlebot.com.": "192.0.2.1",
		"192.0.2.2": "crawl-1.googlebot.com.",
		"192.0.2.3": "notgooglebot.com.", "notgooglebot.com.": "192.0.2.3",
		"192.0.2.4": "fail",
		"192.0.2.5": "crawl-5.googlebot.com.", "crawl-5.googlebot.com.": "fail",
	}}
	want := map[string]Identity{
		"Googlebot 192.0.2.1": Verified, "Googlebot ::ffff:192.0.2.1": Verified, "Googlebot 198.51.100.7": Verified,
		"Googlebot 192.0.2.2": Impostor, "Googlebot 192.0.2.3": Impostor, "Googlebot 192.0.2.9": Impostor,
		"Googlebot 192.0.2.4": Claimed, "Googlebot 192.0.2.5": Claimed, "Googlebot 10.0.0.1": Claimed, "Googlebot host.example": Claimed,
		"YandexBot 192.0.2.1": Impostor, "GPTBot 2001:db8:1::5": Verified, "GPTBot 198.51.100.16": Impostor,
		"ClaudeBot 192.0.2.9": Claimed, "Hound 192.0.2.9": Claimed,
	}
	var lines []string
	for client := range want {
		agent, address, _ := strings.Cut(client, " ")
		lines = append(lines, line(0, address, agent, "/"))
	}
	lines = append(lines, strings.TrimSpace(line(0, "192.0.2.8", "GPTBot", "/"))+` "198.51.100.7"`)
	want["GPTBot 192.0.2.8"] = Claimed

	report, got := judged(t, verifying(t, z), lines...), map[string]Identity{}
	for _, r := range report.Robots {
		for _, a := range r.Addresses {
			got[r.Agent+" "+a.Address] = r.Identity
		}
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
	for _, text := range []string{"claude.com/crawling/bots.json could not be read (status 404)", "2 DNS lookups got no answer", "through a proxy"} {
		if !warns(report, text) {
			t.Errorf("no %q in %q", text, report.Warnings)
		}
	}
}

func TestDeadResolverAccusesNobody(t *testing.T) {
	z := &zone{records: map[string]string{"*": "fail"}}
	var lines []string
	for i := range 5000 {
		lines = append(lines, line(0, fmt.Sprintf("2001:db8::%x", i), "YandexBot", "/"))
	}
	report := judged(t, verifying(t, z), lines...)
	if r := report.Robots; len(r) != 1 || r[0].Identity != Claimed || r[0].Requests != 5000 || z.asked.Load() > 3*lookupsAtOnce {
		t.Errorf("after %d lookups: %+v", z.asked.Load(), r)
	}
}

func TestPrefixesIn(t *testing.T) {
	got := fmt.Sprint(prefixesIn("<li>192.0.2.1</li>\n198.51.100.0/24, Chrome/131.0.0.0 a::before 0.0.0.0/0 10.0.0.1 2001:db8::/32"))
	if want := "[192.0.2.1/32 198.51.100.0/24 2001:db8::/32]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNginxRefusesImpostorsByAddress(t *testing.T) {
	var lines []string
	for i := range topImpostors + 1 {
		lines = append(lines, line(0, fmt.Sprintf("2001:db8:ffff:ffff:ffff:ffff:ffff:%x", i), "Googlebot", "/"))
	}
	lines = append(lines, line(0, "192.0.2.9", "Googlebot", "/private"), line(0, "192.0.2.9", "GPTBot", "/private"))
	rules := func(lines ...string) string {
		var out strings.Builder
		if err := judged(t, verifying(t, &zone{}), lines...).WriteNginx(&out); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	if got := rules(lines...); strings.Contains(got, "robots_refuse 1") {
		t.Errorf("with no robot proved real, the addresses may be a CDN's:\n%s", got)
	}

	// The test's header stands in for the address of a client.
	server := servertest.StartNginx(t, servertest.NginxConfig{Server: "set_real_ip_from 127.0.0.1; real_ip_header X-Client;\n" + rules(slices.Concat(lines, []string{
		line(0, "198.51.100.1", "Googlebot", "/private"), line(0, "198.51.100.1", "GPTBot", "/"), line(0, "198.51.100.1", "OAI-AdsBot", "/private"),
	})...) + "return 204;"})
	for client, want := range map[string]int{
		"192.0.2.9 Googlebot": 403, "192.0.2.9 GPTBot": 403, "2001:db8:ffff:ffff:ffff:ffff:ffff:1 Googlebot": 403, "192.0.2.99 OAI-AdsBot": 403,
		"192.0.2.9 " + firefox: 204, "192.0.2.99 Googlebot": 204, "198.51.100.1 Googlebot": 204, "198.51.100.1 GPTBot": 204,
	} {
		address, agent, _ := strings.Cut(client, " ")
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL, nil)
		request.Header = http.Header{"X-Client": {address}, "User-Agent": {agent}}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		if response.Body.Close(); response.StatusCode != want {
			t.Errorf("%s: status %d, want %d", client, response.StatusCode, want)
		}
	}
}
