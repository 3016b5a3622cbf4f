import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { looksLikeBank } from '../../../js/src/io/banks/index.ts';
import { openSource } from '../../../js/src/io/source.ts';
import { textOf } from './files.js';

const fixtures = (folder) =>
  readdirSync(new URL(`../../fixtures/${folder}`, import.meta.url))
    .filter((name) => !/attributes|sfile|xlsx|-bank|-key/.test(name))
    .map((name) => textOf(`${folder}/${name}`));

const judged = (isBank, texts) => texts.filter((text) => looksLikeBank(openSource(text)) === isBank);

it('takes any bank for one', () => {
  const others = [
    'id,options,key\ni1,A|B|C|D,A\ni2,A|B|C|D,C',
    'id,text\nq1,I feel calm.\nq2,I feel tense.',
    'item,a,b\nq1,1,0\nq2,2,1',
    'id,discrimination,difficulty\nq1,1,0\nq2,2,1',
    'id,model,step1\nq1,PCM,0',
    'target,composite.a,composite.b,upper.a,upper.b\nx,1,-2,NA,NA\ny,1,-1,1,-0.8',
  ];
  expect(judged(false, [...fixtures('banks'), ...others])).toEqual([]);
});

it('takes no answers for one', () => {
  const others = [
    'a,b,c,d\n1,0,1,1\n0,0,1,NA',
    'id,b1,b2,age\np1,1.0,2.0,23.5\np2,-9,0.0,31.25',
    'id,q1,difficulty\np1,1,4\np2,0,2',
    'id,q1,q2,text\np1,1,0,Too long\np2,0,1,Fine',
    'person,item,answer,a,b\np1,q1,1,1.5,0.5\np2,q1,0,1.5,0.5',
    'id,i1,i2\np1,A,C\np2,D,A',
    '1,1,0,1,1,2,1,1\n1,2,1,1,2,2,0,1',
    '{"id":"p1","a":1,"b":0}\n{"id":"p2","a":0,"b":0}',
  ];
  expect(judged(true, [...fixtures('responses'), ...others])).toEqual([]);
});
