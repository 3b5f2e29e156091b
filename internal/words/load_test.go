package words

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"milligan/rules"
)

const (
	hello   Message = "Hello, {name}"
	counted Message = "{n, plural, one {# move} other {# moves}}"
	toggled Message = "{on, select, true {On} other {Off}}"
)

// czechFile returns a small language's file, with some lines changed.
func czechFile(changes map[Message]string) []byte {
	texts := map[Message]string{
		settingTag: "cs", settingName: "Čeština", settingPlurals: "one: i = 1 and v = 0 @integer 1; few: i = 2..4 and v = 0; many: v != 0",
		settingThousands: " ", settingSmallestGrouped: "10000", settingFirstWeekday: "Sunday",
		rankNames[rules.Queen]: "{form, select, acc {dámu} other {dáma}}",
	}
	maps.Copy(texts, changes)
	data, _ := json.Marshal(texts)
	return data
}

func TestALanguageNeedsOnlyItsFile(t *testing.T) {
	czech, err := Load(czechFile(map[Message]string{
		counted:              "{n, plural, one {# tah} few {# tahy} other {# tahů}}",
		"{who} takes {rank}": "{rank, rank, acc} bere {who}",
		toggled:              "",
	}))
	if err != nil {
		t.Fatal(err)
	}
	checkSaid(t, [][2]string{
		{czech.Say(counted, 3), "3 tahy"},
		{czech.Say(counted, 9999), "9999 tahů"},
		{czech.Say(counted, 10000), "10 000 tahů"},
		{czech.Say("{who} takes {rank}", "eva", rules.Queen), "Dámu bere eva"},
		{czech.Say(toggled, true), "On"},
		{czech.Say(hello, "Eva"), "Hello, Eva"},
		{czech.FirstWeekday().String(), time.Sunday.String()},
		{czech.Tag(), "cs"},
	})
}

func TestAnUntranslatedPluralFollowsEnglishRules(t *testing.T) {
	french, err := Load(czechFile(map[Message]string{settingPlurals: "one: i = 0,1"}))
	if err != nil {
		t.Fatal(err)
	}
	checkSaid(t, [][2]string{{french.Say(counted, 0), "0 moves"}})
}

func TestLoadNamesWhatIsWrong(t *testing.T) {
	for _, c := range []struct {
		message     Message
		text, cause string
	}{
		{hello, "Ahoj", "{name} is missing"},
		{hello, "Ahoj {name} {jméno}", "{jméno} is not in the English"},
		{hello, "Ahoj {name", "not closed"},
		{hello, "Ahoj {name}}", "closes nothing"},
		{hello, "Ahoj {}", "not a placeholder's name"},
		{hello, "{name, colour}", "unknown type"},
		{hello, "{name, card, voc}", `the form "voc"`},
		{hello, strings.Repeat("{name, select, other {", 20), "too deeply"},
		{toggled, "{on, select, other {Vyp}}", "the choice true of {on} is missing"},
		{toggled, "{on, select, true {Zap}}", "no choice called other"},
		{toggled, "{on, select, true {a} true {b} other {c}}", "new choice"},
		{counted, "{n, plural, one {# tah} other {# tahů}}", "lacks the plural category few"},
		{counted, "{n, plural, one {#} two {#} few {#} other {#}}", "category two, which the language lacks"},
		{settingTag, "", "is missing"},
		{settingPlurals, "some: i = 1", "not a plural category"},
		{settingPlurals, "one: i % 0 = 1", "not a test"},
		{settingPlurals, "one: i is 1", "not a test"},
		{settingSmallestGrouped, "many", "whole number"},
		{settingFirstWeekday, "pondělí", "name in English"},
	} {
		l, err := Load(czechFile(map[Message]string{c.message: c.text}))
		if err == nil || l != english || !strings.Contains(err.Error(), c.cause) || !strings.Contains(err.Error(), string(c.message)) {
			t.Errorf("%q gives %v, want the message and %q", c.text, err, c.cause)
		}
	}
	if _, err := Load([]byte("<html>")); err == nil || !strings.Contains(err.Error(), "not a language file") {
		t.Errorf("a web page gives %v", err)
	}
}

func TestMatchTakesTheFirstPreferenceThatIsOffered(t *testing.T) {
	offers := []Offer{{Tag: "en"}, {Tag: "de"}, {Tag: "pt"}, {Tag: "pt-BR"}}
	for preferred, want := range map[string]string{
		"": "en", "C": "en", "ja": "en", "den": "en", "en-GB de": "en", "ja DE-at en": "de",
		"de_DE.UTF-8": "de", "de@euro": "de", "pt-PT": "pt", "pt_br": "pt-BR",
	} {
		if got := match(strings.Fields(preferred), offers); got != want {
			t.Errorf("%q is matched by %s, want %s", preferred, got, want)
		}
	}
}

// Whatever loads can say its message, with values of any kind.
func FuzzLoad(f *testing.F) {
	f.Add("one: i % 10 = 1,3..4 and v != 0 or n = 0", "{n, plural, =0 {} one {{n, select, 1 {#} other {}}} other {#}}", "{form, select, a {b} other {{form}}}")
	f.Fuzz(func(t *testing.T, plurals, count, name string) {
		l, err := Load(czechFile(map[Message]string{settingPlurals: plurals, counted: count, rankNames[rules.Queen]: name}))
		if err != nil {
			return
		}
		for _, value := range []any{0, -21, "x", true, queenOfClubs, christmas, time.Hour, rules.Reserve} {
			if said := l.Say(counted, value); !utf8.ValidString(said) {
				t.Errorf("said %q", said)
			}
		}
	})
}
