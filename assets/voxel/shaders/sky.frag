uniform sampler2D m_Clouds;

in vec3 sky;
in vec3 fromSun;
in vec2 onClouds;
in float cloudiness;

out vec4 colour;

void main() {
    vec4 cloud = texture(m_Clouds, onClouds);
    float offSquared = dot(fromSun, fromSun);
    float halo = 0.009 / (0.009 + offSquared);
    float disc = clamp((0.0020 - offSquared) * 2000.0, 0.0, 1.0);
    vec3 sun = mix(vec3(1.0, 0.95, 0.74), vec3(1.0, 1.0, 0.96), disc);
    colour = vec4(mix(mix(sky, cloud.rgb, cloud.a * cloudiness), sun, max(halo, disc)), 1.0);
}
