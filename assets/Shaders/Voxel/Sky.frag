#import "Shaders/Voxel/Air.glsllib"

uniform sampler2D m_Clouds;
uniform float g_Time;

in vec3 ray;

out vec4 colour;

void main() {
    vec3 direction = normalize(ray);
    float sunward = dot(direction, m_Sun);
    vec3 sky = air(direction);

    // Clouds keep clear of the horizon, where fogged hills would stand out against them.
    vec2 overhead = direction.xz / (abs(direction.y) + 0.12) * vec2(0.11, 0.16) + vec2(0.5 + g_Time * 0.0006, 0.5);
    float density = texture(m_Clouds, overhead).r;
    float cover = smoothstep(0.52, 0.68, density) * smoothstep(0.18, 0.42, direction.y);
    vec3 rim = mix(vec3(1.0, 0.91, 0.80), vec3(1.0, 0.92, 0.72), 0.5 + 0.5 * sunward);
    vec3 cloud = mix(rim, vec3(1.0, 0.80, 0.66), smoothstep(0.62, 0.82, density));
    sky = mix(sky, cloud, 0.85 * cover);

    float halo = 0.004 / (1.004 - sunward);
    sky = mix(sky, vec3(1.0, 0.95, 0.76), halo);
    colour = vec4(mix(sky, vec3(1.0, 1.0, 0.95), smoothstep(0.9988, 0.9993, sunward)), 1.0);
}
