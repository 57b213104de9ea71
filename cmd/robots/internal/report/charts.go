package report

import "math"

// A Bar shows the shares of a whole, side by side.
type Bar []Share

// A Share is a part of a [Bar], or of a [Point].
type Share struct {
	Tone  Tone
	Value float64
	Label string // shown under the pointer, and read out
}

// A Chart shows amounts in order, as over time. In a [Cell] it is drawn small and bare.
type Chart struct {
	Title  string
	Peak   string // what the full height stands for
	Points []Point
}

// A Point is a column of a chart, with its shares stacked from the bottom.
type Point struct {
	Label  string // the first and last are written under the chart
	Shares []Share
}

// A Box is a share's place in a drawing of 100 by 100.
type Box struct {
	Share
	X, Y, Width, Height float64
}

// leastVisible keeps a rare share, often the one that matters, from vanishing.
const leastVisible = 1

// Boxes lays the bar out.
func (b Bar) Boxes() []Box {
	var boxes []Box
	x, whole := 0.0, total(b)
	for _, share := range b {
		if share.Value > 0 {
			width := max(100*share.Value/whole, leastVisible)
			boxes = append(boxes, Box{share, x, 0, width, 100})
			x += width
		}
	}
	for i := range boxes {
		boxes[i].X, boxes[i].Width = round(boxes[i].X*100/x), round(boxes[i].Width*100/x)
	}
	return boxes
}

// Boxes lays the chart out.
func (c Chart) Boxes() []Box {
	peak := 0.0
	for _, point := range c.Points {
		peak = max(peak, total(point.Shares))
	}
	var boxes []Box
	step := 100 / float64(len(c.Points))
	for i, point := range c.Points {
		top := 100.0
		for _, share := range point.Shares {
			if share.Value > 0 {
				height := max(100*share.Value/peak, 2*leastVisible)
				top = max(top-height, 0)
				share.Label = point.Label + ": " + share.Label
				boxes = append(boxes, Box{share, round((float64(i) + 0.1) * step), round(top), round(0.8 * step), round(height)})
			}
		}
	}
	return boxes
}

// Ends returns the labels of the first and last points.
func (c Chart) Ends() []string {
	switch n := len(c.Points); n {
	case 0:
		return nil
	case 1:
		return []string{c.Points[0].Label}
	default:
		return []string{c.Points[0].Label, c.Points[n-1].Label}
	}
}

func total(shares []Share) (sum float64) {
	for _, share := range shares {
		sum += max(share.Value, 0)
	}
	return sum
}

func round(x float64) float64 { return math.Round(x*100) / 100 }
