package refusal

import "fmt"

// A FileProblem is what is wrong with a file.
type FileProblem int

// The problems.
const (
	FileEmpty      FileProblem = iota + 1
	FileNotText                // such as a picture
	FileNotExport              // text, but no exported player
	FileNotUnicode             // an exported player, saved again in another encoding
	FileTooLarge
	FileNewer     // from a newer version
	FileCutShort  // it ends too soon
	FileBadSyntax // at Line and Column
	FileBadValue  // in Field
	FileBadGame   // entry Number of Field
	FileTooMany   // Field has more than Number entries
)

// A FileError says why a file cannot be imported, and where.
type FileError struct {
	Problem      FileProblem
	Line, Column int    // from 1
	Field        string // as named in the file
	Number       int    // from 1
	Cause        error  // perhaps nil
}

func (e *FileError) Error() string {
	text := map[FileProblem]string{
		FileEmpty:      "the file is empty",
		FileNotText:    "the file is not text",
		FileNotExport:  "the file is not an exported player",
		FileTooLarge:   "the file is too large",
		FileNotUnicode: "the file is neither UTF-8 nor UTF-16",
		FileNewer:      "the file is from a newer version",
		FileCutShort:   "the file is cut short",
		FileBadSyntax:  fmt.Sprintf("the file is damaged at line %d, column %d", e.Line, e.Column),
		FileBadValue:   fmt.Sprintf("%q has a wrong value", e.Field),
		FileBadGame:    fmt.Sprintf("number %d of %q is impossible", e.Number, e.Field),
		FileTooMany:    fmt.Sprintf("%q has more than %d entries", e.Field, e.Number),
	}[e.Problem]
	if e.Cause != nil {
		text += ": " + e.Cause.Error()
	}
	return text
}

func (e *FileError) Unwrap() error { return e.Cause }
