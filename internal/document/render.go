package document

import (
	"strings"

	"github.com/rivo/uniseg"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
)

// Render writes the document in a format. Unless it is empty, it ends with a line break.
func (d Document) Render(f Format) string {
	var blocks []string
	for _, p := range d.passages() {
		blocks = append(blocks, p.render(f)+"\n")
	}
	return strings.Join(blocks, "\n")
}

func (p passage) render(f Format) string {
	switch f {
	case Markdown:
		return p.markdown()
	case BBCode:
		return p.bbcode()
	default:
		return p.plainText()
	}
}

func (p passage) plainText() string {
	switch p.style {
	case title:
		return p.text + "\n" + strings.Repeat("=", uniseg.StringWidth(p.text))
	case heading:
		return p.text + "\n" + strings.Repeat("-", uniseg.StringWidth(p.text))
	case quoted:
		return quoteLines(p.text)
	case items:
		return wrapLines("- ", p.text, "")
	default:
		return p.text
	}
}

// wrapLines puts before and after around each line that is not blank.
func wrapLines(before, text, after string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if lines[i] = strings.TrimSpace(line); lines[i] != "" {
			lines[i] = before + lines[i] + after
		}
	}
	return strings.Join(lines, "\n")
}

// quoteLines marks blank lines too, which would otherwise end the quotation.
func quoteLines(text string) string { return "> " + strings.ReplaceAll(text, "\n", "\n> ") }

// Where a format has no escape, a zero-width space parts the characters that
// would be markup, and the reader sees no difference.
const zeroWidth = "\u200b"

var (
	mentions = strings.NewReplacer("@everyone", "@"+zeroWidth+"everyone", "@here", "@"+zeroWidth+"here", "<@", "<"+zeroWidth+"@")
	fences   = strings.NewReplacer("`", "`"+zeroWidth)
	tags     = strings.NewReplacer("[", "["+zeroWidth, "<", "<"+zeroWidth) // Forumactif boards may allow HTML

	inlineMarkdown = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`, "[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`, "#", `\#`, "&", `\&`)
	// At the start of a line, these open a list or underline a heading.
	leadingMarkdown = lazyregexp.New(`(?m)^([-+=])|^(\d+)([.)](?: |$))`)
)

func (p passage) markdown() string {
	text := mentions.Replace(p.text)
	if p.style == fixedWidth {
		return "```\n" + fences.Replace(text) + "\n```"
	}
	text = inlineMarkdown.Replace(wrapLines("", text, ""))
	if strings.ContainsAny(text, "-+=.)") { // most texts are names and figures, which need no search
		text = leadingMarkdown().ReplaceAllString(text, `$2\$1$3`)
	}
	switch p.style {
	case title:
		return "## " + text
	case heading:
		return "### " + text
	case strong:
		return wrapLines("**", text, "**")
	case quoted:
		return quoteLines(text)
	case items:
		return wrapLines("- ", text, "")
	default:
		return text
	}
}

// Titles have no [size]: phpBB reads it as a percentage, Forumactif as pixels.
func (p passage) bbcode() string {
	text := tags.Replace(p.text)
	switch p.style {
	case title:
		return "[b][u]" + text + "[/u][/b]"
	case heading, strong:
		return "[b]" + text + "[/b]"
	case quoted:
		return "[quote]" + text + "[/quote]"
	case items:
		return "[list]\n" + wrapLines("[*]", text, "") + "\n[/list]"
	case fixedWidth:
		// phpBB drops the first line break, which keeps the first line's indent.
		return "[code]\n" + text + "\n[/code]"
	default:
		return text
	}
}
