package words

import (
	_ "embed"
	"strings"
)

// An Offer is a language that the game can be played in.
type Offer struct {
	Tag  string // as in BCP 47, such as "fr"; its file is languages/fr.json
	Name string // in the language itself
}

// offered has a tag and a name on each line. It is written from the language
// files, so that the page can list them without fetching any.
//
//go:embed offered.txt
var offered string

// Offered returns every language, English first.
func Offered() []Offer {
	offers := []Offer{Language{}.Offer()}
	for line := range strings.Lines(offered) {
		tag, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		offers = append(offers, Offer{tag, name})
	}
	return offers
}

// Offer returns the language's tag and name.
func (l Language) Offer() Offer { return Offer{l.file().tag, l.file().name} }

// Tag returns the language's tag, such as "en".
func (l Language) Tag() string { return l.file().tag }

// Match returns the tag of the first offered language that a player prefers,
// or English's. It takes a browser's tags ("de-AT") and POSIX's ("de_AT.UTF-8").
func Match(preferred []string) string { return match(preferred, Offered()) }

func match(preferred []string, offers []Offer) string {
	for _, tag := range preferred {
		parts := subtags(tag)
		for count := len(parts); count > 0; count-- {
			for _, offer := range offers {
				if strings.EqualFold(offer.Tag, strings.Join(parts[:count], "-")) {
					return offer.Tag
				}
			}
		}
	}
	return offers[0].Tag
}

// subtags splits a browser's tag or a POSIX locale. The first is the language.
func subtags(tag string) []string {
	tag, _, _ = strings.Cut(tag, ".")
	tag, _, _ = strings.Cut(tag, "@")
	return strings.Split(strings.ReplaceAll(tag, "_", "-"), "-")
}
