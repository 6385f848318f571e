package baize.pool.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.pool.physics.Ball;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.store.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Verdicts on simulated shots, as {@code simulate} prints them. Every shot here goes along +x into the side pocket. */
class LoneShotTest {
    private static String judge(String game, Ball... balls) throws JsonProcessingException {
        GameRequest request = Json.MAPPER.readValue(game.replace('\'', '"'), GameRequest.class);
        Shot shot =
                new Simulator(TableSpec.classic(), PhysicsModel.classic()).simulate(List.of(balls), Strike.of(1, 0));
        return Json.line(LoneShot.judge(request, TableSpec.classic(), shot, 0)).replace("\"", "");
    }

    private static Ball[] potting(int ball, int... others) {
        return Stream.concat(
                        Stream.of(Ball.at(0, 0.6, 1.27), Ball.at(ball, 1, 1.27)),
                        IntStream.of(others).mapToObj(id -> Ball.at(id, 0.1 + 0.07 * id, 2)))
                .toArray(Ball[]::new);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        'call':{'ball':3,'pocket':'side-right'}                 | 3 | {foul:null,next:shooter,ballInHand:none,result:null}
        'call':{'ball':3,'pocket':'foot-left'}                  | 3 | {foul:null,next:opponent,ballInHand:none,result:null}
        'call':{'ball':3,'pocket':'side-right'},'safety':true   | 3 | {foul:null,next:opponent,ballInHand:none,result:null}
        'group':'solids'                                        | 3 | {foul:null,next:opponent,ballInHand:none,result:null}
        'group':'stripes'                                       | 3 | {foul:wrong-ball,next:opponent,ballInHand:anywhere,result:null}
        'group':'solids','call':{'ball':8,'pocket':'side-right'}| 8 | {foul:wrong-ball,next:null,ballInHand:none,result:loss}
        'break':true                                            | 8 | {foul:null,next:shooter,ballInHand:none,result:null,choices:[spot-eight,rerack-and-break]}
        """)
    void judgesEightBall(String fields, int potted, String verdict) throws JsonProcessingException {
        assertThat(judge("{'rules':'eight-ball'," + fields + "}", potting(potted, 1, 9)))
                .isEqualTo(verdict);
    }

    @Test
    void ballsThatAreNotListedAreDown() throws JsonProcessingException {
        assertThat(judge(
                        "{'rules':'eight-ball','group':'solids','call':{'ball':8,'pocket':'side-right'}}",
                        potting(8, 9)))
                .isEqualTo("{foul:null,next:null,ballInHand:none,result:win}");
        assertThat(judge("{'rules':'nine-ball'}", potting(9))).contains("result:win");
    }

    @Test
    void judgesAPushOutAndAScratchOnTheBreak() throws JsonProcessingException {
        assertThat(judge("{'rules':'nine-ball','pushOut':true}", potting(9, 1)))
                .isEqualTo("{foul:null,next:opponent,ballInHand:none,result:null,choices:[play-as-it-lies,hand-back]}");
        assertThat(judge("{'rules':'eight-ball','break':true}", Ball.at(0, 1, 1.27), Ball.at(8, 1, 2)))
                .startsWith("{foul:illegal-break,next:opponent,ballInHand:kitchen,result:null,choices:");
    }

    @Test
    void refusesWhatTheGameDoesNotHave() {
        assertThatThrownBy(() -> judge("{'rules':'nine-ball'}", potting(10))).hasMessage("nine-ball has no ball 10");
        assertThatThrownBy(() -> judge("{'rules':'eight-ball','pushOut':true}", potting(1)))
                .hasMessageContaining("eight-ball has no push-out");
        assertThatThrownBy(() -> judge("{'rules':'nine-ball','pushOut':true,'break':true}"))
                .hasMessageContaining("foul-free break");
        assertThatThrownBy(() -> judge("{'rules':'straight'}"))
                .hasMessageContainingAll(
                        "expected one of \"eight-ball\", \"nine-ball\", \"ten-ball\", ",
                        "\"straight-rail\", not \"straight\"");
        assertThatThrownBy(() -> judge("{'rules':'nine-ball','call':{'ball':20,'pocket':'foot-left'}}", potting(1)))
                .hasMessage("game.call: nine-ball has no object ball 20");
    }
}
