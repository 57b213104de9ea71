package web

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// guard keeps other sites from using the server through a visitor's browser:
// directly, which shows in Origin, or by rebinding their name, which shows in Host.
func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		switch origin := r.Header.Get("Origin"); {
		case !s.answersTo(r.Host):
			fail(w, refusal{http.StatusForbidden, fmt.Sprintf("this server does not answer to %.100q; its owner can allow a name with --host", r.Host)})
		case origin != "" && !strings.EqualFold(origin, "http://"+r.Host) && !strings.EqualFold(origin, "https://"+r.Host):
			fail(w, refusal{http.StatusForbidden, fmt.Sprintf("requests from pages of %.100q are refused", origin)})
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// answersTo leaves out the port, which a tunnel or a container may change.
func (s *server) answersTo(host string) bool {
	name := hostname(host)
	if _, err := netip.ParseAddr(name); err == nil && s.Wide {
		return true // an address cannot be rebound
	}
	return isLoopback(name) || slices.ContainsFunc(s.Hosts, func(allowed string) bool { return hostname(allowed) == name })
}

func hostname(host string) string {
	return strings.ToLower((&url.URL{Host: host}).Hostname())
}

func isLoopback(name string) bool {
	addr, _ := netip.ParseAddr(name)
	return name == "localhost" || addr.IsLoopback()
}
