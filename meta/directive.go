package meta

import "strings"

// A Name is a directive without its value, in lower case.
type Name string

// The directives that some robot heeds.
const (
	All     Name = "all"
	Index   Name = "index"
	Follow  Name = "follow"
	Archive Name = "archive"

	None             Name = "none"
	NoIndex          Name = "noindex"
	NoFollow         Name = "nofollow"
	NoArchive        Name = "noarchive"
	NoCache          Name = "nocache"
	NoSnippet        Name = "nosnippet"
	NoTranslate      Name = "notranslate"
	NoImageIndex     Name = "noimageindex"
	NoYaCa           Name = "noyaca"
	NoAI             Name = "noai"
	NoImageAI        Name = "noimageai"
	IndexIfEmbedded  Name = "indexifembedded"
	MaxSnippet       Name = "max-snippet"
	MaxImagePreview  Name = "max-image-preview"
	MaxVideoPreview  Name = "max-video-preview"
	UnavailableAfter Name = "unavailable_after"
)

// names are the directives that are no fault to write. The last three are retired.
var names = []Name{
	NoIndex, NoFollow, Index, Follow, All, None, Archive, NoArchive, NoCache, NoSnippet,
	MaxSnippet, MaxImagePreview, MaxVideoPreview, UnavailableAfter,
	NoTranslate, NoImageIndex, IndexIfEmbedded, NoYaCa, NoAI, NoImageAI,
	"noodp", "noydir", "nositelinkssearchbox",
}

// Permits reports whether n only states a default, as index and all do.
func (n Name) Permits() bool { return n == All || n == Index || n == Follow || n == Archive }

func (n Name) takesValue() bool { return n == UnavailableAfter || strings.HasPrefix(string(n), "max-") }

// covers reports whether n is part, or a shorthand that includes it.
func (n Name) covers(part Name) bool {
	return n == part ||
		n == None && (part == NoIndex || part == NoFollow) ||
		n == All && (part == Index || part == Follow)
}

// Everyone is the Agent of a tag that addresses all robots.
const Everyone = "robots"

// A Source is where something was said, and to whom.
type Source struct {
	Agent string // in lower case: [Everyone], or a name such as "googlebot"
	Line  int    // of the <meta> tag, from 1; zero for an X-Robots-Tag header
}

// InHeader reports whether the source is an X-Robots-Tag header.
func (s Source) InHeader() bool { return s.Line == 0 }

// A Directive is one valid instruction.
type Directive struct {
	Name  Name
	Value string // a number; none, standard or large; or a time in RFC 3339 and UTC
	Source
}

// String returns the directive as it would be written in a tag.
func (d Directive) String() string {
	if d.Value == "" {
		return string(d.Name)
	}
	return string(d.Name) + ":" + d.Value
}

// A Tag is a robots <meta> tag, or the part of an X-Robots-Tag header that addresses one robot.
type Tag struct {
	Source
	Content     string // as written
	OutsideHead bool   // an HTML parser puts it in <body>; see [Page.Body]
	Directives  []Directive
	Faults      []Fault // the first 16
}

// A Fault is a part of a tag that is not written as the engines document it.
type Fault struct {
	Kind  FaultKind
	Text  string // as written
	Meant string // what was probably meant, if that can be told
}

// A FaultKind says what is wrong.
type FaultKind uint8

// Only with MissingComma does the faulty part still count.
const (
	UnknownValue FaultKind = iota + 1 // Text is no directive
	BadValue                          // Text holds a bad number, size or date for the directive Meant
	MissingComma                      // no comma stands before the directive Text
	BadName                           // the attribute Text should be Meant, as name="robot" should be name="robots"
	TooLong                           // only the first [MaxContent] bytes were read
)
