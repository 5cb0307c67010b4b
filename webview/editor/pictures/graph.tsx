import { useId, useMemo, type KeyboardEvent, type ReactElement, type SVGAttributes } from 'react';
import type { Graph, GraphEdge, GraphNode } from '../../../shared/core/pictures';
import { controller } from '../../sync/page';
import { Icon } from '../../ui';
import { layOut, LINE_HEIGHT, type Arrow, type Box } from './layout';

/** Past this many boxes and arrows a picture is unreadable, and laying it out would stall the page. */
const MAX_MARKS = 400;

export function GraphPicture({ graph }: { readonly graph: Graph }): ReactElement {
  const id = useId();
  const marks = graph.nodes.length + graph.edges.length;
  const layout = useMemo(() => (marks > MAX_MARKS ? undefined : layOut(graph, textMeasurer())), [graph, marks]);
  const labels = new Map(graph.nodes.map((node) => [node.id, node.label]));
  const faults = new Set([...graph.nodes, ...graph.edges].flatMap(({ fault }) => fault ?? []));

  return (
    <>
      {layout ? (
        <div className="picture-scroller">
          <svg className="graph" width={layout.width} height={layout.height} role="group" aria-label={graph.title}>
            <defs>
              <ArrowHead id={`${id}plain`} className="arrow-head" />
              <ArrowHead id={`${id}fault`} className="arrow-head faulty" />
            </defs>
            {layout.arrows.map((arrow, index) => (
              <ArrowMark
                key={index}
                arrow={arrow}
                name={`${labels.get(arrow.edge.from)} ${arrow.edge.verb} ${labels.get(arrow.edge.to)}`}
                head={`${id}${arrow.edge.fault ? 'fault' : 'plain'}`}
                labelled={graph.labelled}
              />
            ))}
            {layout.boxes.map((box) => (
              <BoxMark key={box.node.id} box={box} />
            ))}
          </svg>
        </div>
      ) : (
        <p>
          This would take {marks} boxes and arrows, and the limit is {MAX_MARKS}.
        </p>
      )}
      {[...faults].map((fault) => (
        <p key={fault} className="fault">
          <Icon name="error" /> {fault}
        </p>
      ))}
    </>
  );
}

function textMeasurer(): (text: string) => number {
  const context = document.createElement('canvas').getContext('2d');
  const { fontSize, fontFamily } = getComputedStyle(document.body);
  if (context) context.font = `600 ${fontSize} ${fontFamily}`;
  return (text) => context?.measureText(text).width ?? text.length * 8;
}

function jumpProps(name: string, { line, file, fault }: GraphNode | GraphEdge): SVGAttributes<SVGGElement> {
  const jump = (): void => controller.reveal({ line, file });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    jump();
  };
  const label = `${name}, line ${line}${fault ? `. ${fault}` : ''}`;
  return { role: 'button', tabIndex: 0, 'aria-label': label, onClick: jump, onKeyDown };
}

function ArrowHead({ id, className }: { readonly id: string; readonly className: string }): ReactElement {
  return (
    <marker id={id} markerUnits="userSpaceOnUse" markerWidth={9} markerHeight={9} refX={8} refY={4.5} orient="auto">
      <path className={className} d="M0 0.5 9 4.5 0 8.5Z" />
    </marker>
  );
}

interface ArrowProps {
  readonly arrow: Arrow;
  readonly name: string;
  readonly head: string;
  readonly labelled: boolean;
}

function ArrowMark({ arrow: { edge, path, labelAt }, name, head, labelled }: ArrowProps): ReactElement {
  return (
    <g className={`arrow arrow-${edge.style} ${edge.fault ? 'faulty' : ''}`} {...jumpProps(name, edge)}>
      <title>{edge.fault ?? name}</title>
      <path className="arrow-target" d={path} />
      <path className="arrow-line" d={path} markerEnd={`url(#${head})`} />
      {labelled && <text {...labelAt}>{edge.verb}</text>}
    </g>
  );
}

function BoxMark({ box: { node, lines, x, y, width, height } }: { readonly box: Box }): ReactElement {
  return (
    <g className={`box box-${node.shape} ${node.fault ? 'faulty' : ''}`} {...jumpProps(lines.join(' '), node)}>
      <title>{node.fault ?? node.label}</title>
      <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={node.shape === 'actor' ? 16 : 4} />
      {lines.map((line, index) => (
        <text key={index} x={x} y={y + (index - (lines.length - 1) / 2) * LINE_HEIGHT}>
          {`${line} `}
        </text>
      ))}
    </g>
  );
}
