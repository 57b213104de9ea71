package report

// A Block is one of [Paragraph], [Note], [Code], [Tiles], [Table], [Card],
// [Cases], [Fold], [Legend], [Bar], [Chart] and [Mount].
type Block interface{ block() }

// A Paragraph is text. As in a [Note] or a [Case], what stands in backquotes is set as code.
type Paragraph string

// A Note is a paragraph that stands out, such as a remedy or a limit that was reached.
type Note struct {
	Tone  Tone
	Title string
	Text  string
}

// Code is text whose lines and spaces matter.
type Code string

// Tiles are a row of headline figures.
type Tiles []Tile

// A Tile is a figure and what it counts.
type Tile struct {
	Tone  Tone
	Value string
	Label string
	Hint  string
}

// A Table scrolls sideways on a screen too narrow for it.
type Table struct {
	Columns []Column
	Rows    [][]Cell // each with a cell for every column
}

// A Column is a table's heading, and how its cells are set.
type Column struct {
	Title   string
	Numeric bool // aligned right
	Code    bool // monospaced, and broken anywhere: URLs, rules, lines of a log
}

// A Cell holds text, a small [Bar] or [Chart], or both.
type Cell struct {
	Text  string
	Hint  string // in small type under the text
	Tone  Tone
	Badge bool // set as a label
	Block Block
}

// A Card is one subject, such as a finding or a robot, with its details.
type Card struct {
	ID     string
	Tone   Tone
	Badge  string
	Title  string
	Aside  string // a name or count beside the title
	Blocks []Block
}

// Cases are the places where one thing was found.
type Cases []Case

// A Case is a place, such as a URL or a line, and what is the matter there.
type Case struct{ Place, Text, Hint string }

// A Fold holds details that open on a click.
type Fold struct {
	Summary string
	Blocks  []Block
}

// A Legend says what the tones of bars and charts mean.
type Legend []Key

// A Key is an entry of a legend.
type Key struct {
	Tone  Tone
	Label string
}

// A Mount is an empty element with this ID, for the page's script to fill.
type Mount struct {
	ID       string
	NoScript string // shown where scripts are off
}

func (Paragraph) block() {}
func (Note) block()      {}
func (Code) block()      {}
func (Tiles) block()     {}
func (Table) block()     {}
func (Card) block()      {}
func (Cases) block()     {}
func (Fold) block()      {}
func (Legend) block()    {}
func (Mount) block()     {}
func (Bar) block()       {}
func (Chart) block()     {}
