package baize.pool.match;

import baize.pool.physics.Cue;
import com.fasterxml.jackson.databind.util.StdConverter;

/** Writes a cue in JSON as its label. */
public final class CueLabel extends StdConverter<Cue, String> {
    @Override
    public String convert(Cue cue) {
        return cue.label();
    }
}
