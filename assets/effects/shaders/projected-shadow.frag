uniform vec2 m_Receiver;
uniform vec4 m_Holes[4];

in vec4 vOutline;
in vec3 vGround;

out vec4 outColour;

const vec4 FIRELIGHT = vec4(0.6, 0.3, 0.04, 0.42);

bool inHole(vec2 point, vec4 centre, vec4 rows) {
    vec2 offset = point - centre.xy;
    return length(vec2(dot(offset, rows.xy), dot(offset, rows.zw))) < 1.0;
}

void main() {
    vec2 point = abs(vGround.xy / vGround.z);
    bool received = vGround.z > 0.0
        && all(lessThan(point, m_Receiver))
        && !inHole(point, m_Holes[0], m_Holes[1])
        && !inHole(point, m_Holes[2], m_Holes[3]);
    float cover = 1.0 - smoothstep(1.0 - vOutline.z, 1.0 + vOutline.z, length(vOutline.xy));
    float darkness = received ? cover * vOutline.w : 0.0;
    outColour = darkness < 0.0 ? -darkness * cover * cover * FIRELIGHT : vec4(0.0, 0.0, 0.0, darkness);
}
