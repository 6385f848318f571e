package baize.obj;

import baize.store.Warnings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What follows {@code map_Kd} and its kind: options, of one to three values each, before or after a file name that may
 * have spaces and may start with a number.
 */
record MapStatement(String name, ObjTexture.Options options, String place) {
    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final Set<String> NUMERIC = Set.of("-s", "-o", "-t", "-mm", "-bm", "-boost", "-texres");
    private static final Set<String> WORDED =
            Set.of("-clamp", "-blendu", "-blendv", "-cc", "-imfchan", "-type", "-colorspace");

    static MapStatement parse(Lexer lexer) throws IOException {
        String text = Names.decode(lexer.text());
        if (text.length() > Limits.NAME_BYTES) {
            throw lexer.error("the map is over the limit of " + Limits.NAME_BYTES + " bytes");
        }
        List<MatchResult> words = WORD.matcher(text).results().toList();
        List<List<String>> options = new ArrayList<>();
        int nameStart = -1;
        int nameEnd = -1;
        for (int at = 0; at < words.size(); ) {
            // Before the name, the last word must be left for it.
            List<String> option = optionAt(words, at, words.size() - (nameStart < 0 ? 1 : 0));
            if (option.isEmpty()) {
                nameStart = nameStart < 0 ? words.get(at).start() : nameStart;
                nameEnd = words.get(at++).end();
            } else {
                options.add(option);
                at += option.size();
            }
        }
        String name = nameStart < 0 ? "" : unquote(text.substring(nameStart, nameEnd));
        try {
            return new MapStatement(name, interpret(options), lexer.place());
        } catch (IllegalArgumentException e) {
            throw lexer.error("the map's options are too large");
        }
    }

    static String unquote(String name) {
        boolean quoted = name.length() >= 2 && name.startsWith("\"") && name.endsWith("\"");
        return quoted ? name.substring(1, name.length() - 1) : name;
    }

    /** The option that starts at {@code at} with its values, or nothing. */
    private static List<String> optionAt(List<MatchResult> words, int at, int end) {
        String flag = words.get(at).group().toLowerCase(Locale.ROOT);
        List<String> option = new ArrayList<>(List.of(flag));
        if (WORDED.contains(flag) && at + 1 < end) {
            option.add(words.get(at + 1).group());
        } else if (NUMERIC.contains(flag)) {
            int most = switch (flag) {
                case "-s", "-o", "-t" -> 3;
                case "-mm" -> 2;
                default -> 1;
            };
            for (int i = at + 1;
                    i < end && i <= at + most && isNumber(words.get(i).group());
                    i++) {
                option.add(words.get(i).group());
            }
        }
        return option.size() > 1 ? option : List.of();
    }

    private static boolean isNumber(String word) {
        return Float.isFinite(Lexer.parse(word));
    }

    private static ObjTexture.Options interpret(List<List<String>> options) {
        List<String> scale = List.of();
        List<String> offset = List.of();
        float bump = 1;
        boolean clamped = false;
        StringBuilder others = new StringBuilder();
        for (List<String> option : options) {
            switch (option.get(0)) {
                case "-s" -> scale = option;
                case "-o" -> offset = option;
                case "-bm" -> bump = value(option, 1, 1);
                case "-clamp" -> clamped = option.get(1).equalsIgnoreCase("on");
                default -> others.append(' ').append(Warnings.printable(String.join(" ", option)));
            }
        }
        return new ObjTexture.Options(
                value(scale, 1, 1),
                value(scale, 2, 1),
                value(offset, 1, 0),
                value(offset, 2, 0),
                bump,
                clamped,
                others.toString());
    }

    private static float value(List<String> option, int index, float otherwise) {
        return index < option.size() ? Lexer.parse(option.get(index)) : otherwise;
    }
}
