package accesslog

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"time"
	"unicode"

	"golang.org/x/sync/errgroup"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/term"
)

// An Identity says whether requests came from the robot that they name.
type Identity string

// The identities.
const (
	Claimed  Identity = "claimed" // not checked, or the check gave no answer
	Verified Identity = "verified"
	Impostor Identity = "impostor" // every check that its operator offers says no
)

// A Resolver is the part of [net.Resolver] that verifying needs.
type Resolver interface {
	LookupAddr(ctx context.Context, address string) ([]string, error)
	LookupNetIP(ctx context.Context, network, host string) ([]netip.Addr, error)
}

// A Verifier checks addresses against operators' lists, and by reverse DNS
// that a forward lookup confirms. It serves one call of [Analyze].
type Verifier struct {
	Resolver Resolver
	Client   *http.Client

	lists    map[string][]netip.Prefix // by URL; nil for one that could not be read
	problems []string
	hidden   bool // some address was private or a proxy's

	answered, failed atomic.Int64 // lookups
}

const (
	maxLookups    = 10_000 // addresses of one robot
	lookupsAtOnce = 32
	lookupTimeout = 5 * time.Second
	listTimeout   = 15 * time.Second
	maxList       = 8 << 20
	maxNames      = 5 // of one address
)

// An inquiry checks the addresses that claim to be one robot.
type inquiry struct {
	*Verifier
	robot    agents.Robot
	prefixes []netip.Prefix
	complete bool // every list was read
	known    map[netip.Addr]Identity
}

// inquire returns nil if there is no way to check the robot.
func (v *Verifier) inquire(ctx context.Context, robot agents.Robot) *inquiry {
	if v == nil || len(robot.DNSSuffixes)+len(robot.AddressLists) == 0 {
		return nil
	}
	q := &inquiry{Verifier: v, robot: robot, complete: true, known: map[netip.Addr]Identity{}}
	for _, url := range robot.AddressLists {
		list := v.list(ctx, url)
		q.prefixes, q.complete = append(q.prefixes, list...), q.complete && list != nil
	}
	return q
}

func (v *Verifier) list(ctx context.Context, url string) []netip.Prefix {
	list, ok := v.lists[url]
	if !ok {
		var err error
		if list, err = v.download(ctx, url); err != nil {
			v.problems = append(v.problems, fmt.Sprintf("the address list %s could not be read (%v), so nobody is called an impostor for missing from it", url, err))
		}
		if v.lists == nil {
			v.lists = map[string][]netip.Prefix{}
		}
		v.lists[url] = list
	}
	return list
}

func (v *Verifier) download(ctx context.Context, url string) ([]netip.Prefix, error) {
	ctx, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := v.Client.Do(request)
	if err != nil {
		return nil, errors.Unwrap(err) // without the URL again
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	body, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, maxList))
	if err != nil {
		return nil, err
	}
	list := prefixesIn(string(body))
	if list == nil {
		return nil, errors.New("it holds no address")
	}
	return list, nil
}

// prefixesIn picks addresses and networks out of JSON, plain text or a web page, as operators publish all three.
func prefixesIn(text string) (list []netip.Prefix) {
	apart := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(".:/", r)
	}
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(text, `\/`, "/"), apart) {
		prefix, err := netip.ParsePrefix(word)
		if address, notBare := netip.ParseAddr(word); notBare == nil {
			prefix, err = address.Prefix(address.BitLen())
		}
		if err == nil && prefix.Bits() >= 8 && isPublic(prefix.Addr()) {
			list = append(list, prefix)
		}
	}
	return list
}

func isPublic(address netip.Addr) bool {
	shared := netip.PrefixFrom(netip.AddrFrom4([4]byte{100, 64}), 10) // RFC 6598
	return address.IsGlobalUnicast() && !address.IsPrivate() && !shared.Contains(address)
}

func publicAddress(logged string) (netip.Addr, bool) {
	address, err := netip.ParseAddr(logged)
	address = address.Unmap()
	return address, err == nil && address.Zone() == "" && isPublic(address)
}

// lookUp settles the addresses of visits, as far as its bounds allow.
func (q *inquiry) lookUp(ctx context.Context, visits []visit) {
	if len(q.robot.DNSSuffixes) == 0 {
		return
	}
	var asked []netip.Addr
	for i := range visits {
		if address, ok := publicAddress(visits[i].address); ok && q.known[address] == "" && len(q.known) < maxLookups && !q.listed(address) {
			q.known[address], asked = Claimed, append(asked, address)
			if len(q.known) == maxLookups {
				q.problems = append(q.problems, fmt.Sprintf("detail dropped: only the first %d addresses of %s were looked up in DNS", maxLookups, q.robot.Token))
			}
		}
	}
	answers := make([]Identity, len(asked))
	var group errgroup.Group
	group.SetLimit(lookupsAtOnce)
	for i, address := range asked {
		group.Go(func() error {
			answers[i] = q.resolve(ctx, address)
			return nil
		})
	}
	_ = group.Wait()
	for i, address := range asked {
		q.known[address] = answers[i]
	}
}

func (q *inquiry) listed(address netip.Addr) bool {
	return slices.ContainsFunc(q.prefixes, func(p netip.Prefix) bool { return p.Contains(address) })
}

// resolve stops asking a resolver that has never answered, rather than wait for each address.
func (q *inquiry) resolve(ctx context.Context, address netip.Addr) Identity {
	identity := Claimed
	if q.answered.Load() > 0 || q.failed.Load() < 2*lookupsAtOnce {
		identity = q.confirm(ctx, address)
	}
	if identity == Claimed {
		q.failed.Add(1)
	} else {
		q.answered.Add(1)
	}
	return identity
}

func (q *inquiry) confirm(ctx context.Context, address netip.Addr) Identity {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	names, err := q.Resolver.LookupAddr(ctx, address.String())
	sure := isAnswer(err)
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return !slices.ContainsFunc(q.robot.DNSSuffixes, func(suffix string) bool { return strings.HasSuffix("."+hostName(name), "."+suffix) })
	})
	for _, name := range names[:min(len(names), maxNames)] {
		found, err := q.Resolver.LookupNetIP(ctx, "ip", hostName(name)+".")
		if slices.ContainsFunc(found, func(a netip.Addr) bool { return a.Unmap() == address }) {
			return Verified
		}
		sure = sure && isAnswer(err)
	}
	if sure {
		return Impostor
	}
	return Claimed
}

// isAnswer tells "there is no such name" from a failure to find out.
func isAnswer(err error) bool {
	dns, ok := errors.AsType[*net.DNSError](err)
	return err == nil || ok && dns.IsNotFound
}

func (q *inquiry) identity(v *visit) Identity {
	address, ok := publicAddress(v.address)
	byDNS := q.known[address]
	switch {
	case ok && (byDNS == Verified || q.listed(address)):
		return Verified
	case !ok || v.proxied:
		q.hidden = true
	case q.complete && (byDNS == Impostor || len(q.robot.DNSSuffixes) == 0):
		return Impostor
	}
	return Claimed
}

func (v *Verifier) warnings(r *Report) []string {
	if v == nil {
		return nil
	}
	warnings := v.problems
	if failed := v.failed.Load(); failed > 0 {
		warnings = append(warnings, fmt.Sprintf("%s got no answer; those clients are neither verified nor impostors", term.Count(failed, "DNS lookup")))
	}
	if v.hidden {
		warnings = append(warnings, "some robots came from private addresses or through a proxy, and could not be verified; log the client's own address")
	}
	if r.has(Impostor) && !r.has(Verified) {
		warnings = append(warnings, "not one robot proved real: if the log holds a CDN's addresses or anonymised ones, the impostors may be real robots")
	}
	return warnings
}

func (r *Report) has(identity Identity) bool {
	return slices.ContainsFunc(r.Robots, func(r Robot) bool { return r.Identity == identity })
}
