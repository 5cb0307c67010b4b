import { describe, expect, test } from 'vitest';
import { withoutCredentials } from '../../../../shared/workflows/ecosystem/map/remote';
import { isSurveyed, survey } from '../../../../shared/workflows/ecosystem/survey';
import { memoryWorkspace } from '../../../support/memory-workspace';

/** Each top folder is a repository. The result must not depend on line ends. */
function mapOf(files) {
  const [map, other] = ['\n', '\r\n'].map((eol) => {
    const paths = Object.keys(files);
    const folders = [...new Set(paths.map((path) => path.split('/')[0]))].map((name) => ({
      name,
      path: name,
      files: paths.filter((path) => path.startsWith(`${name}/`) && isSurveyed(path) && !path.includes('node_modules')),
    }));
    return survey(
      memoryWorkspace(Object.fromEntries(paths.map((path) => [path, files[path].replaceAll('\n', eol)]))),
      folders,
      [],
    );
  });
  expect(other).toEqual(map);
  return map;
}
const arrows = ({ dependencies }) => dependencies.map(({ from, to, through }) => `${from} > ${to}: ${through}`);
const entries = ({ repositories }) =>
  repositories.flatMap(({ packages }) =>
    packages.flatMap(({ entryPoints }) => entryPoints.map(({ name, target }) => `${name}=${target}`)),
  );

describe('packages', () => {
  test('npm', () => {
    const map = mapOf({
      'kit/packages/core/package.json':
        '{"name":"@x/core","version":"2.0.0","bin":"cli.js","exports":{".":{"types":"a.d.ts","import":"./a.js"}}}',
      'kit/test/fixtures/package.json': '{"name":"left-pad"}',
      'app/package.json': '{"private":true,"devDependencies":{"core":"npm:@x/core@^1","left-pad":"1"}}',
      'app/node_modules/@x/core/package.json': '{"version":"1.9.0"}',
    });
    expect(entries(map)).toEqual(['library=./a.js', 'core=cli.js']);
    expect(arrows(map)).toEqual(['app > kit: @x/core']);
    expect(map.installed).toMatchObject([
      { repository: 'app', version: '1.9.0', sourceVersion: '2.0.0', state: 'differs' },
    ]);
  });

  test('Python', () => {
    const environment = (folder, record, more = {}) => ({
      [`${folder}/pyvenv.cfg`]: '',
      [`${folder}/${record}/METADATA`]: '',
      ...more,
    });
    const map = mapOf({
      'kit/pyproject.toml':
        '[project]\nname = "Robot.Kit"\nversion = "1.0.0-rc.1"\n[project.scripts]\nrk = "kit:main"\n[project.entry-points."robot.drivers"]\narm = "kit.arm:Arm"\n',
      ...environment('kit/.venv', 'lib/python3.12/site-packages/robot_kit-0.9.dist-info'),
      'a/pyproject.toml': '[tool.poetry]\nname = "a"\n[tool.poetry.group.dev.dependencies]\nrobot-kit = "*"\n',
      ...environment('a/env', 'Lib/site-packages/robot_kit-1.0rc1.dist-info'),
      'b/requirements.txt': '# pinned\n-r other.txt\nrobot_kit[usb]>=1 ; os_name == "posix"\n',
      ...environment('b/.venv', 'lib/python3.9/site-packages/robot_kit-0.1.dist-info', {
        'b/.venv/lib/python3.9/site-packages/robot_kit-0.1.dist-info/direct_url.json': '{"dir_info":{"editable":true}}',
      }),
      'c/setup.py':
        'setup(\n  name="c",\n  install_requires=["other[x]", "robot-kit==1.0"],\n  entry_points={"console_scripts": ["cc = c.cli:run"]},\n)\n',
      'd/setup.cfg':
        '[metadata]\nname = d\nversion = 3\n[options]\ninstall_requires =\n    other >= 1\n    robot-kit==1.0\n    c\n',
    });
    expect(entries(map)).toEqual(['rk=kit:main', 'robot.drivers: arm=kit.arm:Arm', 'cc=c.cli:run']);
    expect(arrows(map)).toEqual([
      'a > kit: robot-kit',
      'b > kit: robot_kit',
      'c > kit: robot-kit',
      'd > kit: robot-kit',
      'd > c: c',
    ]);
    expect(map.installed.map(({ location, state }) => `${location} ${state}`)).toEqual([
      'kit/.venv differs',
      'a/env same',
      'b/.venv editable',
    ]);
  });

  test('Cargo', () => {
    const map = mapOf({
      'kit/Cargo.toml': '[workspace.package]\nversion = "0.4.0"\n',
      'kit/core/Cargo.toml': '[package]\nname = "kit-core"\nversion.workspace = true\n',
      'kit/core/src/lib.rs': '',
      'app/Cargo.toml':
        '[package]\nname = "app"\n[[bin]]\nname = "drill"\n[target."cfg(unix)".dependencies]\nk = { package = "kit_core" }\n',
      'app/src/main.rs': '',
    });
    expect(map.repositories[0].packages).toMatchObject([{ name: 'kit-core', version: '0.4.0' }]);
    expect(entries(map)).toEqual(['library=src/lib.rs', 'drill=src/bin/drill.rs', 'app=src/main.rs']);
    expect(arrows(map)).toEqual(['app > kit: kit_core']);
  });

  test('Go', () => {
    const map = mapOf({
      'kit/go.mod': 'module example.com/kit/v2\n',
      'kit/main.go': '',
      'app/go.mod': 'module example.com/app\n\nrequire (\n\texample.com/kit/v2 v2.1.0 // indirect\n)\n',
      'app/cmd/serve/main.go': '',
      'cli/go.mod': 'module example.com/cli\nrequire example.com/app v0.1.0\n',
    });
    expect(entries(map)).toEqual(['kit=main.go', 'serve=cmd/serve/main.go']);
    expect(arrows(map)).toEqual(['app > kit: example.com/kit/v2', 'cli > app: example.com/app']);
  });

  test('a broken manifest is named and the others are read', () => {
    const map = mapOf({
      'a/package.json': '{"s3cret',
      'a/compose.yml': 'a: [',
      'b/package.json': '{"name":"b","bin":7,"dependencies":[]}',
    });
    expect(map.notes).toEqual(
      ['a/package.json', 'a/compose.yml'].map((file) => `${file} cannot be read or parsed, so it is left out.`),
    );
    expect(map.repositories[1].packages).toMatchObject([{ name: 'b', entryPoints: [], requires: [] }]);
  });
});

test('services link repositories and show no secret', () => {
  const map = mapOf({
    'ops/docker-compose.prod.yml': `x-base: &base\n  depends_on: { api: {}, db: {} }\nservices:\n  web:\n    <<: *base\n    build: ../web\n  api:\n    build: { context: ../api }\n    environment: [KEY=s3cret]\n  db:\n    image: postgres:16\n  far:\n    build: https://s3cret@example.com/far.git\n`,
    'web/web.service':
      '[Unit]\nWants=network.target \\\n  relay.service\n[Service]\nExecStart=-/usr/bin/web --key=s3cret\n',
    'api/README': '',
    'relay/relay.service': '[Service]\nExecStart=/usr/bin/python3 /opt/relay/main.py s3cret\n',
  });
  expect(arrows(map)).toEqual([
    'ops > web: service web',
    'web > api: service api',
    'ops > api: service api',
    'web > relay: service relay.service',
  ]);
  expect(map.repositories.flatMap(({ services }) => services.flatMap(({ runs }) => runs ?? []))).toEqual([
    'postgres:16',
    '/usr/bin/web',
    '/usr/bin/python3 /opt/relay/main.py',
  ]);
  expect(JSON.stringify(map)).not.toContain('s3cret');
});

describe('a remote', () => {
  test.each([
    ['https://example.com/a/b.git', 'https://example.com/a/b.git'],
    ['https://s3cret@example.com:8443/a/b.git', 'https://example.com:8443/a/b.git'],
    ['HTTPS://me@corp:s3c@ret@example.com/a', 'HTTPS://example.com/a'],
    ['https://example.com/@scope/b?access_token=s3cret#x', 'https://example.com/@scope/b'],
    ['ssh://git:s3cret@[::1]:22/a', 'ssh://[::1]:22/a'],
    ['git@example.com:a/b.git', 'example.com:a/b.git'],
    ['me:s3cret@example.com:a/b.git', 'example.com:a/b.git'],
    ['../mirror/b.git', '../mirror/b.git'],
    ['C:\\git\\b', 'C:\\git\\b'],
  ])('%s is shown as %s', (remote, shown) => expect(withoutCredentials(remote)).toBe(shown));

  test.each([
    'https://me:s3cret/more@example.com/a',
    'https://me:123/s3cret@example.com/a',
    'https://me:s3cret/@example.com/a',
    'https://s3cret?x@example.com/a',
    'https://me:s3cret#x@example.com/a',
    'https://example.com/a?user=me@example.com&token=s3cret',
    'https://example.com?user=me@s3cret',
    'https://example.com/a;password=s3cret',
    'https://example.com/ghp_s3cret0123456789/a',
    'https://me%3As3cret%40example.com/a',
    'ext::sshpass -p s3cret ssh example.com',
    'file://me:s3cret@example.com/a',
  ])('%s loses its secret', (remote) => expect(withoutCredentials(remote)).not.toContain('s3cret'));
});
