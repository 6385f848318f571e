package baize.pool.view.turn;

import baize.pool.ai.Plan;
import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.physics.Shot;
import baize.pool.rules.Call;
import baize.pool.rules.Declaration;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import baize.pool.rules.ShotFacts;
import java.util.ArrayList;
import java.util.List;

/** A hinted shot in a sentence: what it is for, how it is struck, and how likely it is to work. */
final class HintWords {
    private HintWords() {}

    /** {@code ready} is the position once any ball in hand has been placed. */
    static String of(Referee referee, Position ready, Plan plan, Move.Shoot move, Shot shot) {
        return "Hint: " + task(referee, ready, plan.purpose(), move.declared(), shot) + "; "
                + Commentary.stroke(move.strike(), referee.simulator().model()) + ". Chance: "
                + Math.round(100 * plan.chance()) + "%.";
    }

    private static String task(Referee referee, Position ready, Plan.Purpose purpose, Declaration declared, Shot shot) {
        Game game = referee.game();
        Call call = declared.call();
        if (call != null) {
            return pot(game, call, shot.firstContact().orElse(call.ball()));
        }
        if (declared.pushOut()) {
            return Commentary.declaration(game, declared);
        }
        if (shot.firstContact().isEmpty()) {
            return "roll the cue ball";
        }
        int first = shot.firstContact().getAsInt();
        ShotFacts facts = ShotFacts.of(referee.table(), ready.layout(), shot);
        if (referee.table().pockets().isEmpty()) {
            return (purpose == Plan.Purpose.SAFETY ? "defend: " : "") + route(game, facts.contacts(), first);
        }
        if (ready.breakShot()) {
            return "break";
        }
        if (purpose == Plan.Purpose.POT && !facts.drops().isEmpty()) {
            Call drop = facts.drops().stream()
                    .filter(each -> each.ball() == first)
                    .findFirst()
                    .orElse(facts.drops().get(0));
            return pot(game, drop, first);
        }
        return (purpose == Plan.Purpose.SAFETY && !game.isFreePlay() ? "play safe off " : "hit ")
                + game.ballName(first);
    }

    private static String pot(Game game, Call pot, int firstHit) {
        return Commentary.pot(game, pot.ball(), pot.pocket())
                + (firstHit == pot.ball() ? "" : ", hitting " + game.ballName(firstHit) + " first");
    }

    /** What the cue ball meets until its second ball, such as "the red, 3 cushions, the yellow". */
    private static String route(Game game, List<ShotFacts.Contact> contacts, int first) {
        List<String> met = new ArrayList<>();
        int cushions = 0;
        for (ShotFacts.Contact contact : contacts) {
            if (contact.ball() == ShotFacts.Contact.CUSHION) {
                cushions++;
                continue;
            }
            if (cushions > 0) {
                met.add(cushions == 1 ? "a cushion" : cushions + " cushions");
            }
            cushions = 0;
            met.add(game.ballName(contact.ball()));
            if (contact.ball() != first) {
                break;
            }
        }
        return String.join(", ", met);
    }
}
