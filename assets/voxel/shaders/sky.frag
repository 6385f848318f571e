#import "voxel/shaders/air.glsllib"

uniform sampler2D m_Clouds;

in vec3 sky;
in vec3 direction;
in vec2 onClouds;
in float cloudiness;

out vec4 colour;

// A star may lie in each cell of a grid that has this many to the sky's radius.
const float STAR_CELLS = 130.0;

float starlight() {
    vec3 place = normalize(direction) * STAR_CELLS;
    // The cell's number, stirred by multiplying with odd numbers and folding the high bits down.
    uvec3 cell = uvec3(place + 256.0);
    uint bits = ((cell.x << 18) | (cell.y << 9) | cell.z) * 1664525171u;
    bits = (bits ^ (bits >> 15)) * 1234567891u;
    float chance = float(bits >> 16) / 65536.0;
    vec3 off = fract(place) - 0.5;
    return max(0.0, 60.0 * chance - 58.5) * max(0.0, 1.0 - 8.0 * dot(off, off));
}

void main() {
    vec4 cloud = texture(m_Clouds, onClouds);
    vec3 fromSun = direction - m_Sun * max(dot(direction, m_Sun), 0.0);
    float offSquared = dot(fromSun, fromSun);
    float halo = 0.009 / (0.009 + offSquared);
    float disc = clamp((0.0020 - offSquared) * 2000.0, 0.0, 1.0);
    vec3 sun = mix(vec3(1.0, 0.95, 0.74), vec3(1.0, 1.0, 0.96), disc);
    vec3 clear = sky;
    if (m_Night > 0.0) {
        clear += m_Night * cloudiness * starlight();
        halo *= 0.3 * halo;
        // The moon is a crescent, with the rest of its disc just to be seen.
        vec3 fromShadow = fromSun - vec3(0.016, 0.010, 0.012);
        disc *= 1.0 - 0.85 * clamp((0.0015 - dot(fromShadow, fromShadow)) * 4000.0, 0.0, 1.0);
        sun = vec3(0.93, 0.95, 0.98);
    }
    colour = vec4(mix(mix(clear, cloud.rgb * CLOUD, cloud.a * cloudiness), sun, max(halo, disc)), 1.0);
}
