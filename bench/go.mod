module github.com/robots/robots/bench

go 1.26.0

require (
	github.com/robots/robots v0.0.0
	github.com/temoto/robotstxt v1.1.2
)

require (
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace github.com/robots/robots => ../
