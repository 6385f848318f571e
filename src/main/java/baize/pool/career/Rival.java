package baize.pool.career;

import baize.pool.match.Level;
import baize.pool.match.Manner;
import baize.pool.match.Player;
import baize.pool.match.Style;
import baize.pool.rules.Named;
import java.util.Optional;
import java.util.stream.Stream;

/** The characters of the ladder, weakest first. Their ids are stored with results, so none may change. */
public enum Rival implements Named {
    WILF("Wobbly Wilf", Level.BEGINNER, Style.ALL_ROUNDER, 1.5),
    HATTIE("Hasty Hattie", Level.BEGINNER, Style.ATTACKER, 0.8),
    CORA("Careful Cora", Level.CLUB, Style.SAFETY_PLAYER, 1.65),
    THEO("Two-Rail Theo", Level.CLUB, Style.BANKER, 1.2),
    EDDA("Steady Edda", Level.CLUB, Style.ALL_ROUNDER, 0.9),
    KIT("Cannonball Kit", Level.CLUB, Style.ATTACKER, 0.7),
    PRIYA("Padlock Priya", Level.PRO, Style.SAFETY_PLAYER, 1.35),
    MO("Mirror Mo", Level.PRO, Style.BANKER, 1.05),
    FAYE("Firework Faye", Level.PRO, Style.ATTACKER, 0.8),
    ZARA("Zigzag Zara", Level.PRO, Style.BANKER, 0.6),
    GUS("Glacier Gus", Level.PRO, Style.SAFETY_PLAYER, 0.48),
    ADA("Clockwork Ada", Level.CHAMPION, Style.ALL_ROUNDER, 0.8);

    private final String nickname;
    private final Level level;
    private final Style style;
    private final double errorScale;

    Rival(String nickname, Level level, Style style, double errorScale) {
        this.nickname = nickname;
        this.level = level;
        this.style = style;
        this.errorScale = errorScale;
    }

    public Player player() {
        return new Player(nickname, level, id(), new Manner(style, errorScale));
    }

    /** The character that {@code player} is, exactly as the ladder has it. */
    public static Optional<Rival> of(Player player) {
        return Stream.of(values())
                .filter(rival -> rival.player().equals(player))
                .findFirst();
    }
}
