//go:build !js

package systemfont

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// bare returns a renderer on a machine with no fonts.
func bare() *Renderer { return &Renderer{fonts: builtInFonts()} }

// inked is the bounding box of what is drawn.
func inked(mask *image.Alpha) (box image.Rectangle) {
	for i, alpha := range mask.Pix {
		if x, y := i%mask.Stride, i/mask.Stride; alpha > 127 {
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box
}

func TestLettersStandOnTheBaseline(t *testing.T) {
	mask := bare().Draw("HHH", 40)
	if ink := inked(mask); mask.Rect.Dy() != 56 || ink.Max.Y != 42 || ink.Dx() < mask.Rect.Dx()-8 {
		t.Errorf("ink %v in %v, want it to fill the width and end at row 42 of 56", ink, mask.Rect)
	}
}

func TestAMissingLetterIsAHollowBox(t *testing.T) {
	mask := bare().Draw("語", 40)
	ink := inked(mask)
	middle := ink.Min.Add(ink.Size().Div(2))
	if ink.Dx() < 10 || ink.Dy() < 20 || mask.AlphaAt(middle.X, middle.Y).A != 0 {
		t.Errorf("ink covers %v, want a hollow box", ink)
	}
}

func TestRunsAreInVisualOrder(t *testing.T) {
	for text, want := range map[string]string{"ab אבג": "ab גבא", "אבג ab": "ab גבא", "אב cd גד": "דג cd בא"} {
		letters, got := []rune(text), ""
		for _, run := range bare().shape(letters) {
			for _, g := range run.Glyphs {
				got += string(letters[g.TextIndex()])
			}
		}
		if got != want {
			t.Errorf("%+q is laid out as %+q, want %+q", text, got, want)
		}
	}
}

func TestLineBreaksAreSpaces(t *testing.T) {
	want := bare().Draw("a b", 20)
	for _, text := range []string{"a\nb", "a\tb", "a\u2028b", "a\u0085b"} {
		if !bytes.Equal(bare().Draw(text, 20).Pix, want.Pix) {
			t.Errorf("%q is not drawn as \"a b\"", text)
		}
	}
}

func TestOddTextGivesAUsableMask(t *testing.T) {
	for _, text := range []string{"", " ", "\u200d", "\u0301", "\xff\xfe", "\u202eab", strings.Repeat("wide ", 2000)} {
		for _, size := range []float64{0, 17.5} {
			if bounds := bare().Draw(text, size).Rect; bounds.Empty() || bounds.Dx() > widest {
				t.Errorf("%.20q at %v gives %v", text, size, bounds)
			}
		}
	}
}

func TestSystemFontsJoinArabicWithoutACacheFolder(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notAFolder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, notAFolder)
	}
	renderer := new(Renderer)
	alone := renderer.shape([]rune("ب"))[0].Glyphs[0].GlyphID
	if alone == 0 {
		t.Skip("this machine has no Arabic font")
	}
	if middle := renderer.shape([]rune("ببب"))[0].Glyphs[1].GlyphID; middle == alone {
		t.Error("a letter inside a word keeps its lone form")
	}
}
