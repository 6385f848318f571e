package baize.store;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says how to mend text that is not JSON. The parser tells its complaints apart only by their wording. */
final class SyntaxAdvice {
    static final String NOT_UTF_8 = "the text is not UTF-8; save it as UTF-8";

    /** {@code $1} in the advice stands for what the complaint's first group matched. */
    private record Rule(Pattern complaint, String advice) {
        Rule(String complaint, String advice) {
            this(Pattern.compile("^(?:" + complaint + ").*", Pattern.DOTALL), advice);
        }
    }

    private static final String FOUND = "Unexpected character \\('";
    private static final String BEFORE_NAME = "' .*to start field name";

    /** The first that matches applies. */
    private static final List<Rule> RULES = List.of(
            new Rule("Invalid UTF-|Invalid surrogate|Broken surrogate", NOT_UTF_8),
            new Rule(
                    "Unexpected end-of-input",
                    "the text ends in the middle of a value; it was cut off, or lacks a closing bracket or quote"),
            new Rule("Duplicate field '(.*)'", "the field \"$1\" appears twice; remove one"),
            new Rule(".*character escape", "a backslash in text must be doubled; in a path, use / instead"),
            new Rule(FOUND + "[/#]'", "JSON has no comments; remove this one"),
            new Rule(FOUND + "''", "use double quotes (\"), not single ones"),
            new Rule(FOUND + "[\\p{Pi}\\p{Pf}„‚]'", "use straight double quotes (\"), not curly ones"),
            new Rule(
                    FOUND + "[\\p{Z}\\p{Cf}]'",
                    "there is a no-break space or another invisible character; retype the spaces on this line"),
            new Rule(FOUND + "[−–—]'", "write a minus sign as a plain hyphen (-)"),
            new Rule(
                    FOUND + "\\d" + BEFORE_NAME,
                    "write a number with a decimal point and no commas, as in 1.5, and a field's name in double quotes"),
            new Rule(
                    FOUND + "}" + BEFORE_NAME + "|" + FOUND + "]' .*expected a (?:valid )?value",
                    "remove the comma before the closing bracket"),
            new Rule(FOUND + ",'", "there is a comma too many, or a value is missing before it"),
            new Rule(FOUND + "}' .*expected a (?:valid )?value", "a value is missing"),
            new Rule(FOUND + "." + BEFORE_NAME, "put the field's name in double quotes"),
            new Rule(
                    FOUND + "\\.' .*valid value|.*in numeric value|Invalid numeric value",
                    "write a number as in 5, 0.5 or -5e3: no plus sign or extra zeros before it, and a digit on each side of the point"),
            new Rule(FOUND + "(.)' .*comma to separate", "expected a comma or a closing bracket before $1"),
            new Rule(".*expecting a colon", "put a colon (:) after the field's name"),
            new Rule("Non-standard token '([^']*)'", "$1 is not allowed; use a finite number"),
            new Rule(
                    "Unrecognized token '((?i)true|false|null|none)'",
                    "$1 is not JSON; write true, false or null, in lower case"),
            new Rule("Unrecognized token '([^']*)'", "$1 is not JSON; put text in double quotes"),
            new Rule(
                    "Illegal unquoted character .*code 1[03]\\)", "the text on this line needs its closing quote (\")"),
            new Rule(
                    "Illegal unquoted character",
                    "there is a tab or another control character between quotes; remove it"),
            new Rule(
                    "Illegal character|Unexpected character \\(\\(CTRL",
                    "this is not plain text; save it as JSON, in UTF-8"),
            new Rule("Unexpected close marker '(.)': expected '(.)'", "expected $2 before this $1"),
            new Rule("Unexpected close marker '(.)'", "there is a $1 too many"),
            new Rule("Trailing token", "expected one JSON object; remove what follows it"),
            new Rule("Numeric value \\((.{1,40}?)\\) out of range", "$1 is too large"),
            new Rule("Document nesting depth", "the brackets are nested too deeply"),
            new Rule("Numeric value|Number value length", "a number has too many digits"),
            new Rule("String value length|Name length", "a piece of text is too long"),
            new Rule(FOUND + "(.)'", "this is not JSON: $1 does not belong here"),
            new Rule("Unexpected character", "this is not JSON"));

    private SyntaxAdvice() {}

    /** Advice for one of the parser's complaints. Any other, such as Baize's own, is returned as it is. */
    static String of(String complaint) {
        for (Rule rule : RULES) {
            Matcher match = rule.complaint().matcher(complaint);
            if (match.matches()) {
                return match.replaceFirst(rule.advice());
            }
        }
        return complaint;
    }
}
