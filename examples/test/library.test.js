import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lend } from '../src/library/loans.js';
import { remind } from '../src/library/reminders.js';

const loan = lend('Tide Tables', { email: 'member@library.example' }, 100);

test('a loan is due after three weeks', () => {
  assert.equal(loan.due, 121);
});

test('only an overdue loan gets a reminder', () => {
  assert.equal(remind(loan, 121), undefined);
  assert.equal(remind(loan, 124).text, '"Tide Tables" is 3 days overdue.');
});
