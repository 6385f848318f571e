package baize.pool.career;

import baize.store.StoredFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The profiles and the draw of the latest tournament: all of a career that is not a result, and so always small. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Roster(List<Member> profiles, @Nullable Tournament tournament) {
    static final StoredFormat<Roster> FORMAT = new StoredFormat<>("career", 1, Roster.class, 4 << 20);

    Roster {
        profiles = List.copyOf(Objects.requireNonNull(profiles, "profiles"));
        if (profiles.isEmpty() || profiles.size() > Career.MOST_PROFILES) {
            throw new IllegalArgumentException("there must be from 1 to " + Career.MOST_PROFILES + " profiles");
        }
        Set<String> ids = new HashSet<>();
        for (Member member : profiles) {
            if (!ids.add(member.id())) {
                throw new IllegalArgumentException("two profiles have the id \"" + member.id() + "\"");
            }
            if (profiles.stream().filter(other -> other.isCalled(member.name())).count() > 1) {
                throw new IllegalArgumentException("there is a profile called " + member.name() + " already");
            }
        }
    }

    Roster adding(Member member) {
        return new Roster(Stream.concat(profiles.stream(), Stream.of(member)).toList(), tournament);
    }

    Roster changing(String id, UnaryOperator<Member> change) {
        List<Member> changed = profiles.stream()
                .map(member -> member.id().equals(id) ? change.apply(member) : member)
                .toList();
        return new Roster(changed, tournament == null ? null : tournament.named(changed));
    }

    Roster without(String id) {
        return new Roster(
                profiles.stream().filter(member -> !member.id().equals(id)).toList(), tournament);
    }
}
